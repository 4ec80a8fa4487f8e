import { classicFight, MISS_CHANCE } from '../classic/fight';
import { CLASSIC_TRAP, type ClassicState } from '../classic/rules';
import { at } from '../core/lists';
import type { Frame } from '../core/moment';
import { type Action, indexOf } from '../dungeon/actions';
import type { DungeonEvent } from '../dungeon/events';
import { countTiles, TILE } from '../dungeon/level';
import { actingMember, monstersOf } from '../dungeon/state';
import { COMMON_EVENT_JSON, dungeonJson } from './dungeon/json';
import { byType, COMMON_SENTENCES, joinSequels } from './dungeon/log';
import { COMMON_TILE_NAMES, tileLines, trapMeaning } from './dungeon/map';
import { killsText, type Preview, trialOf, UNHURT } from './dungeon/preview';
import { describeLossesAndTreasure } from './dungeon/situation';
import type { DungeonWords } from './dungeon/words';
import { counted, say, section } from './words';

const GOAL = 'Clear both levels of monsters (M) and treasure (T). Traps (R) may stay.';

const GANG_UP = 'Gang up on one monster at a time: each that falls is one blow fewer.';

const GOAL_RULES = section('The goal', [GOAL]);
const MAP_RULES = section(
  'The map',
  tileLines(COMMON_TILE_NAMES, {
    [TILE.monster]: 'a fight against 1 to 5.',
    [TILE.treasure]: '1 to 10.',
    [TILE.trap]: trapMeaning(CLASSIC_TRAP),
    [TILE.stairs]: 'to the other level, and back.',
  }),
);
const FIGHT_RULES = section('Fights', [
  `A Fighter deals its power, and misses ${MISS_CHANCE.party}% of the time.`,
  'The Healer gives its power as health. With no Fighter left, it attacks.',
  `A monster deals its power to anyone, and misses ${MISS_CHANCE.monsters}% of the time.`,
  'Fleeing is easier from fewer monsters. If it fails, the monsters strike at once.',
]);

export const classicWords: DungeonWords<Frame<ClassicState>, DungeonEvent> = {
  tiles: () => COMMON_TILE_NAMES,
  goal: () => GOAL,
  idea: () => GANG_UP,
  tips: (state) => (monstersOf(state).length > 1 ? [{ id: 'gang up', text: GANG_UP }] : []),
  triumph: () => 'No monster and no treasure is left on either level.',
  whereabouts: ({ depth, levels }) => `Level ${depth + 1} of ${levels.length}`,
  endingLines: () => [],
  log: (events) =>
    joinSequels(
      events.map((event) => ({ message: byType(COMMON_SENTENCES, event), isSequel: event.type === 'fell' })),
    ),
  party: (state) => [
    ...state.party.members.map((member) => say(`${member.toString()}.`)),
    ...describeLossesAndTreasure(state),
  ],
  // What applies just now comes first, since a pane may have room for no more.
  explain: ({ fight }) =>
    fight ? [...FIGHT_RULES, ...MAP_RULES, ...GOAL_RULES] : [...MAP_RULES, ...FIGHT_RULES, ...GOAL_RULES],
  forPipes: { explain: () => [...GOAL_RULES, ...MAP_RULES, ...FIGHT_RULES] },
  supplies({ fight, levels }) {
    if (fight) return [];
    const [fights, treasure] = [countTiles(levels, TILE.monster), countTiles(levels, TILE.treasure)];
    return [`Left in all: ${counted(fights, 'fight')} and ${treasure} treasure.`];
  },
  aboutMonster: (_frame, { power }) => ({ tags: [`power ${power}`] }),
  aboutMember: () => ({ tags: [] }),
  move(state, action) {
    const actor = actingMember(state);
    const target = at(actor.targets(state), indexOf(action)).name;
    return { name: actor.moveName(state), target, effect: previewClassic(state, action).text };
  },
  json: (frame, events) =>
    dungeonJson(
      frame,
      events.map((event) => byType(COMMON_EVENT_JSON, event)),
    ),
};

export function previewClassic(state: ClassicState, action: Action): Preview {
  const { events, targets, damage, kills, missChance } = trialOf(classicFight, state, action);
  if (targets > 0)
    return {
      text: `${100 - missChance}% to hit for ${damage}${kills > 0 ? `: ${killsText(kills)}` : ''}`,
      kills,
      events,
    };
  const amount = events.find((event) => event.type === 'heal')?.amount;
  return { text: amount ? `heal ${amount}` : UNHURT, kills, events };
}
