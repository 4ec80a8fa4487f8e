// Picks and routes are hard to judge, so one is named only when many trials agree.

import { lairAt, placesOf } from '../../campaign/map/places';
import type { CampaignState, Lair } from '../../campaign/model/state';
import { campaignRules } from '../../campaign/rules';
import { at, sum, times } from '../../core/lists';
import { type Action, indexOf, sameAction } from '../../dungeon/actions';
import { samePoint } from '../../dungeon/level';
import { reduceDungeon } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { campaignBot } from '../bots/campaign-bot';
import type { Plan } from '../bots/planner';
import { guessAt } from '../bots/play';
import { fightOnCopy, opponentAt, rested, sparringPartners, type TrialResult } from '../bots/trials';
import { isInvestment } from '../bots/worth';
import type { Progress } from '../odds/odds';
import type { PlayedMove } from './moves';

export type DoubtfulChoice = {
  readonly move: number;
  readonly guess: CampaignState;
  readonly played: Action;
  readonly trials: number;
} & (
  | {
      readonly kind: 'pick';
      readonly better: Action;
      /** The health that a trial fight cost, on average. */
      readonly healthLost: { readonly played: number; readonly better: number };
    }
  /** The fight that ended the run, if every trial of it was lost too. Without a plan, master would have fought it. */
  | { readonly kind: 'fight'; readonly lair: Lair; readonly instead?: Plan }
);

type CampaignMove = PlayedMove<CampaignState>;

const TRIALS = 8;
const TRIAL_WIDTH = 4;
/** A pick is clearly worse if its trials cost this many times as much, and all but one of them cost more. */
const CLEARLY_WORSE = 1.3;
const MOST_PICKS_TRIED = 2;

export function isCampaign(state: DungeonState): state is CampaignState {
  return 'content' in state;
}

export function doubtfulChoice(steps: readonly PlayedMove[], progress: Progress): DoubtfulChoice | undefined {
  const choices = steps.filter((step): step is CampaignMove => isCampaign(step.before) && !step.before.fight);
  const last = steps.at(-1)?.after.phase === 'lost' ? choices.at(-1) : undefined;
  const fight = last && hopelessFight(last);
  if (fight?.instead) return fight;
  const picks = choices.filter(({ before }) => before.phase === 'reward');
  const suspects = picks.flatMap((step, index) => {
    progress(index / (picks.length + MOST_PICKS_TRIED));
    return suspectPick(step) ?? [];
  });
  suspects.sort((one, other) => other.gap - one.gap);
  for (const { step, better } of suspects.slice(0, MOST_PICKS_TRIED)) {
    const pick = confirmPick(step, better);
    if (pick) return pick;
  }
  return fight;
}

function hopelessFight(step: CampaignMove): (DoubtfulChoice & { kind: 'fight' }) | undefined {
  const { move, before, action, after } = step;
  const guess = guessAt(campaignBot, before);
  const lair = after.fight && lairAt(guess, after.position);
  if (!lair || move === undefined) return undefined;
  for (let luck = 0; luck < TRIALS; luck++) {
    const { fallen } = fightOnCopy(campaignBot, guess, opponentAt(guess, lair), luck, campaignBot.width);
    if (fallen < guess.party.size) return undefined;
  }
  const plan = campaignBot.plan(guess);
  const goal = plan.action.verb === 'go' && at(placesOf(guess), indexOf(plan.action));
  const instead = goal && samePoint(goal, lair) ? undefined : plan;
  return { kind: 'fight', move, guess, played: action, trials: TRIALS, lair, instead };
}

function suspectPick(step: CampaignMove): { step: CampaignMove; better: Action; gap: number } | undefined {
  const { action: better, candidates = [] } = campaignBot.plan(guessAt(campaignBot, step.before));
  const played = candidates.find(({ action }) => sameAction(action, step.action));
  if (!played || sameAction(better, step.action)) return undefined;
  return { step, better, gap: at(candidates, 0).worth - played.worth };
}

/** Tries both picks again, against other groups than those that raised the doubt. */
function confirmPick({ move, before, action }: CampaignMove, better: Action): DoubtfulChoice | undefined {
  const guess = guessAt(campaignBot, before);
  const opponents = times(TRIALS, (draw) => sparringPartners(guess, draw + 1, 2).at(draw % 2)).flatMap(
    (each) => each ?? [],
  );
  const trialsAfter = (choice: Action): TrialResult[] => {
    const { state } = reduceDungeon(campaignRules, guess, choice);
    return opponents.map((opponent, luck) =>
      fightOnCopy(campaignBot, rested(state), opponent, luck + 1, TRIAL_WIDTH),
    );
  };
  const [worse, best] = [trialsAfter(action), trialsAfter(better)];
  const mean = (trials: TrialResult[]): number =>
    Math.round(sum(trials, ({ health }) => health) / trials.length);
  const healthLost = { played: mean(worse), better: mean(best) };
  const dissent = worse.filter(({ loss }, index) => loss <= at(best, index).loss).length;
  // What pays off outside fights does not show in a trial.
  const isUnseen = action.verb === 'take' && isInvestment(guess, at(guess.offers, indexOf(action)));
  if (move === undefined || isUnseen || dissent > 1 || healthLost.played < CLEARLY_WORSE * healthLost.better)
    return undefined;
  return { kind: 'pick', move, guess, played: action, better, trials: opponents.length, healthLost };
}
