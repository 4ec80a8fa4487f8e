import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { type BotGame, playOut, type Policy } from '../../source/analysis/bots/play';
import { take } from '../../source/campaign/gains';
import { knownSkills, lessonsOf } from '../../source/campaign/lessons';
import { enlist } from '../../source/campaign/muster';
import { groupAt } from '../../source/campaign/places';
import { startCampaign } from '../../source/campaign/rules';
import { suitsParty } from '../../source/campaign/skills';
import type { CampaignChange, CampaignState } from '../../source/campaign/state';
import { EXPEDITION } from '../../source/content/expedition/index';
import { SeededDice } from '../../source/core/dice';
import { at } from '../../source/core/lists';
import { type Action, indexOf } from '../../source/dungeon/actions';
import { Change } from '../../source/dungeon/change';
import { Party, PARTY_LIMIT } from '../../source/dungeon/party';
import { actingMember } from '../../source/dungeon/state';

/** How many relics, and how many mastered skills, a gifted party starts with. */
const GIFTS = 3;
/** Drawn as a relic is, so that its row shows how a useless one would fare. */
export const NOTHING = 'nothing';

export interface Trial {
  readonly seed: string;
  readonly policy: Policy;
  readonly difficulty: number;
  /** The default party; five at random; or those with relics and mastered skills at random. */
  readonly start: 'usual' | 'mixed' | 'gifted';
}

export interface Played extends BotGame {
  /** The classes, relics and skills that it began with. */
  readonly given: string[];
  /** Each fight's monsters, and the verbs of its turns. */
  readonly fights: { monsters: string; verbs: string[] }[];
  /** How often each thing was on offer or ready to use, and how often it was chosen. */
  readonly chances: Record<string, [open: number, chosen: number]>;
}

export function play(trial: Trial): Played {
  const { state, given } = prepare(trial);
  const { fights, chances }: Pick<Played, 'fights' | 'chances'> = { fights: [], chances: {} };
  const note = (ids: string[], chosen: string | undefined): void => {
    for (const id of ids) {
      const counts = (chances[id] ??= [0, 0]);
      counts[0]++;
      if (id === chosen) counts[1]++;
    }
  };
  let wasFighting = false;
  const watch = (now: CampaignState, action: Action): void => {
    if (now.fight && !wasFighting)
      fights.push({ monsters: (groupAt(now, now.position) ?? []).toSorted().join(' '), verbs: [] });
    wasFighting = now.fight !== null;
    if (now.fight) {
      at(fights, fights.length - 1).verbs.push(action.verb);
      note(
        knownSkills(now, actingMember(now).kind).map(({ verb }) => verb),
        action.verb,
      );
    } else if (now.phase === 'reward') {
      note(
        now.offers.map(({ id }) => id),
        action.verb === 'take' ? now.offers[indexOf(action)]?.id : undefined,
      );
    }
  };
  return { ...playOut(campaignBot, state, trial.policy, watch), given, fights, chances };
}

function prepare({ seed, difficulty, start }: Trial): { state: CampaignState; given: string[] } {
  const dice = SeededDice.from(`trial/${seed}`);
  const change: CampaignChange = new Change(startCampaign(EXPEDITION, seed, difficulty), dice);
  if (start === 'usual') return { state: change.current, given: [] };
  const classes = dice.draw(EXPEDITION.classes, PARTY_LIMIT);
  change.party = new Party(classes.map(({ id }) => enlist(EXPEDITION, id)));
  const gifts = start === 'gifted' ? GIFTS : 0;
  const suitable = EXPEDITION.relics.filter((relic) => suitsParty(change.current, relic)).map(({ id }) => id);
  const relics = dice.draw([...suitable, NOTHING], gifts);
  for (const id of relics) if (id !== NOTHING) take(change, { id, price: 0 });
  const masteries = dice
    .draw(classes, gifts)
    .map((each) => dice.pick(lessonsOf(each).filter(({ replaces }) => replaces)));
  change.set({ learned: masteries.flatMap(({ id, skill }) => [skill.verb, id]) });
  const given = [...classes.map(({ id }) => id), ...relics, ...masteries.map(({ skill }) => skill.verb)];
  return { state: change.current, given };
}
