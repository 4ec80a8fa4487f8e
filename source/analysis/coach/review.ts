// A game is judged round by round, on what the player knew, against master's search.

import { SeededDice } from '../../core/dice';
import { at, lastOf, sum, times } from '../../core/lists';
import { fleeChance } from '../../dungeon/combat';
import { fullHealthOf, healthOf } from '../../dungeon/combatant';
import type { DungeonMoment } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { type Bot, guessAt } from '../bots/play';
import { playFight, standingOf } from '../bots/playout';
import { planRound, type RoundPlan, searchRound, tryDefaultRound } from '../bots/search';
import type { Progress } from '../odds/odds';
import { type DoubtfulChoice, doubtfulChoice } from './choices';
import { luckIn } from './luck';
import { endsRound, movesPlayed, type PlayedMove, roundsOf, splitAfter } from './moves';
import { outcomeOf, type RoundOutcome } from './outcome';

/** A round's choices from its start, or from a miss, to its end or the next miss. No hindsight is in them. */
interface Decision {
  readonly move: number | undefined;
  readonly guess: DungeonState;
  /** All that was played from there to the end of the round. */
  readonly steps: readonly PlayedMove[];
  /** The same up to the miss, and then as master would have gone on without one. */
  readonly played: RoundPlan;
  readonly better: RoundPlan;
  /** How far it fell short by the search's measure, in points of health. */
  readonly shortfall: number;
}

export interface Mistake {
  readonly move: number;
  readonly steps: readonly PlayedMove[];
  readonly played: RoundOutcome;
  readonly better: RoundOutcome;
  /** The health that the better line saves by the end of the fight, or in the round itself if that is more. */
  readonly cost: number;
}

export interface GameFindings {
  readonly accuracy: number;
  readonly rounds: number;
  /** The rounds that were as good as master's, or nearly. */
  readonly goodRounds: number;
  readonly mistakes: readonly Mistake[];
  /** The best-played round, outside any fight that lost the run. */
  readonly finest?: {
    readonly move: number;
    readonly played: RoundOutcome;
    readonly byDefault: RoundOutcome;
  };
  /** What chances gave, in points of health, against their average. */
  readonly luck: number;
  readonly chances: number;
  readonly doubt?: DoubtfulChoice;
}

/** As shares of the party's full health: a shortfall that is no mistake, and one that halves a round's marks. */
const NEARLY_AS_GOOD = 0.03;
const HALF_MARKS = 0.08;
/** A shortfall that the coach speaks of during play. */
const SLIP = 0.06;
const MOST_MISTAKES = 3;
/** The rounds that fell furthest short are played out, both ways, so often and with so wide a search. */
const SUSPECTS = 8;
const PLAYOUTS = 6;
const PLAYOUT_WIDTH = 4;

export function judgeGame(
  bot: Bot,
  moments: readonly DungeonMoment[],
  progress: Progress = () => {},
): GameFindings {
  const steps = movesPlayed(bot.rules, moments);
  const played = roundsOf(steps);
  const rounds = played.map((round, index) => {
    progress((0.4 * index) / played.length);
    return judgeRound(bot, round);
  });
  const decisions = rounds.flat();
  const suspects = decisions
    .filter((each) => canBeShown(each) && !isNearlyAsGood(each.shortfall, each.guess))
    .sort((one, other) => other.shortfall - one.shortfall)
    .slice(0, SUSPECTS);
  const mistakes = suspects.flatMap((suspect, index) => {
    progress(0.4 + (0.3 * index) / suspects.length);
    return confirm(bot, suspect) ?? [];
  });
  const marks = rounds.map(marksFor);
  const good = rounds.flatMap((round, index) => (marks[index] === 1 ? at(round, 0) : []));
  const end = steps.at(-1)?.after;
  const lucks = steps.flatMap((step) => luckIn(bot.rules, step) ?? []);
  return {
    accuracy:
      rounds.length === 0 ? 100 : Math.round((1000 * sum(marks, (mark) => mark)) / rounds.length) / 10,
    rounds: rounds.length,
    goodRounds: marks.filter((mark) => mark === 1).length,
    mistakes: mistakes.sort((one, other) => other.cost - one.cost).slice(0, MOST_MISTAKES),
    finest: finestOf(
      bot,
      good.filter(({ guess }) => end?.phase !== 'lost' || guess.fightsWon < end.fightsWon),
    ),
    luck: Math.round(sum(lucks, (luck) => luck)),
    chances: lucks.length,
    doubt: doubtfulChoice(steps, (done) => progress(0.7 + 0.3 * done)),
  };
}

/** The dearest mistake in the one round that `moments` hold, if it is grave enough to speak of unasked. */
export function slipIn(bot: Bot, moments: readonly DungeonMoment[]): Mistake | undefined {
  const [worst] = judgeFirstRound(bot, moments)
    .filter((each) => canBeShown(each) && each.shortfall >= SLIP * fullHealthOf(each.guess.party))
    .sort((one, other) => other.shortfall - one.shortfall);
  return worst && confirm(bot, worst);
}

export interface Retry {
  readonly verdict: 'best' | 'better' | 'same' | 'worse';
  readonly first: RoundOutcome;
  readonly again: RoundOutcome;
  readonly best: RoundOutcome;
  readonly missed: boolean;
}

/** Two tries at one round, each from the same state. Only their first round counts. */
export function judgeTries(
  bot: Bot,
  firstTry: readonly DungeonMoment[],
  secondTry: readonly DungeonMoment[],
): Retry | undefined {
  const [first, again] = [judgeFirstRound(bot, firstTry), judgeFirstRound(bot, secondTry)];
  if (!first[0] || !again[0]) return undefined;
  const { guess, better } = first[0];
  const gain = shortfallIn(first) - shortfallIn(again);
  const outcome = ({ actions }: RoundPlan): RoundOutcome => outcomeOf(bot, guess, actions);
  const isBest = gain > 0 && isNearlyAsGood(shortfallIn(again), guess);
  const isLevel = isNearlyAsGood(Math.abs(gain), guess);
  return {
    verdict: isBest ? 'best' : isLevel ? 'same' : gain > 0 ? 'better' : 'worse',
    first: outcome(first[0].played),
    again: outcome(again[0].played),
    best: outcome(better),
    missed: again[0].steps.some(({ missed }) => missed),
  };
}

function judgeFirstRound(bot: Bot, moments: readonly DungeonMoment[]): Decision[] {
  return judgeRound(bot, roundsOf(movesPlayed(bot.rules, moments))[0] ?? []);
}

function judgeRound(bot: Bot, round: readonly PlayedMove[]): Decision[] {
  return splitAfter(round, ({ missed }) => missed).map((part) => {
    const first = at(part, 0);
    const guess = guessAt(bot, first.before);
    const actions = part.map(({ action }) => action);
    const better = planRound(bot, guess);
    const played = searchRound(bot, guess, bot.width, actions);
    // An escape is taken to be as good as the best round, so only the chance of failing counts against it.
    const risk = actions.some(({ verb }) => verb === 'flee') ? 1 - fleeChance(guess) / 100 : 1;
    const shortfall = risk * Math.max(0, better.value - played.value);
    return { move: first.move, guess, steps: round.slice(round.indexOf(first)), played, better, shortfall };
  });
}

function shortfallIn(round: readonly Decision[]): number {
  return sum(round, ({ shortfall }) => shortfall);
}

function isNearlyAsGood(shortfall: number, { party }: DungeonState): boolean {
  return shortfall <= NEARLY_AS_GOOD * fullHealthOf(party);
}

/** From 0 to 1. */
function marksFor(round: readonly Decision[]): number {
  const share = shortfallIn(round) / fullHealthOf(at(round, 0).guess.party);
  return 0.5 ** (Math.max(0, share - NEARLY_AS_GOOD) / HALF_MARKS);
}

/** A player can go back to it, and it was played to the round's end without an escape. */
function canBeShown(decision: Decision): decision is Decision & { move: number } {
  const last = lastOf(decision.steps);
  const escaped =
    last.action.verb === 'flee' &&
    last.after.phase === 'explore' &&
    last.after.fightsWon === last.before.fightsWon;
  return decision.move !== undefined && endsRound(last) && !escaped;
}

/** The search only estimates. So both lines are played on by master to the end of the fight, with the same fresh dice. */
function confirm(bot: Bot, decision: Decision): Mistake | undefined {
  const { move, guess, steps } = decision;
  const view = bot.observe(guess);
  const gaps = times(PLAYOUTS, (playout) => {
    const start = bot.sample(view, SeededDice.from(`playout/${playout}`));
    const worse = playFight(bot, start, PLAYOUT_WIDTH, decision.played.actions);
    const best = playFight(bot, start, PLAYOUT_WIDTH, decision.better.actions);
    return {
      health: healthOf(best.party) - healthOf(worse.party),
      standing: standingOf(best.party, best.monsters) - standingOf(worse.party, worse.monsters),
    };
  });
  const standing = sum(gaps, (gap) => gap.standing) / PLAYOUTS;
  const played = outcomeOf(bot, guess, decision.played.actions);
  const better = outcomeOf(bot, guess, decision.better.actions);
  const atOnce = Math.min(played.healthLost - better.healthLost, decision.shortfall);
  const cost = Math.round(Math.max(sum(gaps, (gap) => gap.health) / PLAYOUTS, atOnce));
  const isWorseInTheEnd =
    gaps.filter((gap) => gap.standing > 0).length > PLAYOUTS / 2 && !isNearlyAsGood(standing, guess);
  // Master can often heal a loss back before the fight ends. It was lost all the same, unless it bought something.
  const isWorseAtOnce = !isNearlyAsGood(atOnce, guess) && isNearlyAsGood(-standing, guess);
  const isClear = isWorseInTheEnd || isWorseAtOnce;
  return move !== undefined && isClear && cost > 0 ? { move, steps, played, better, cost } : undefined;
}

/** Of the good rounds, the one that gained most over the default choices. */
function finestOf(bot: Bot, good: readonly Decision[]): GameFindings['finest'] {
  const [finest] = good
    .filter(canBeShown)
    .filter(({ steps }) => steps.every(({ missed, action }) => !missed && action.verb !== 'flee'))
    .map(({ move, guess, played }) => {
      const byDefault = searchRound(bot, guess, 1, tryDefaultRound(bot.rules.fight, guess).actions);
      return { move, guess, played, byDefault, gain: played.value - byDefault.value };
    })
    .filter(({ gain, guess }) => !isNearlyAsGood(gain, guess))
    .sort((one, other) => other.gain - one.gain);
  return (
    finest && {
      move: finest.move,
      played: outcomeOf(bot, finest.guess, finest.played.actions),
      byDefault: outcomeOf(bot, finest.guess, finest.byDefault.actions),
    }
  );
}
