import { MISS_CHANCE } from '../classic/attack';
import { fight } from '../classic/fight';
import { TRAP } from '../classic/rules';
import type { ClassicState } from '../classic/state';
import { at } from '../core/lists';
import type { Frame } from '../core/moment';
import { type Action, indexOf } from '../dungeon/actions';
import type { DungeonEvent } from '../dungeon/events';
import { countTiles, TILE } from '../dungeon/level';
import { actingMember } from '../dungeon/state';
import { dungeonJson, EVENT_JSON } from './dungeon/json';
import { joinSequels } from './dungeon/log';
import { killsText, type Preview, trialOf, UNHURT } from './dungeon/preview';
import { byType, SENTENCES } from './dungeon/sentences';
import { describeLossesAndTreasure } from './dungeon/situation';
import { TILE_NAMES, tileLines, trapMeaning } from './dungeon/tiles';
import type { DungeonWords } from './dungeon/words';
import { counted, say, section } from './words';

const GOAL = 'Clear both levels of monsters (M) and treasure (T). Traps (R) may stay.';

export const classicWords: DungeonWords<Frame<ClassicState>, DungeonEvent> = {
  tiles: () => TILE_NAMES,
  goal: () => GOAL,
  idea: () => 'Gang up on one monster at a time: each that falls is one blow fewer.',
  triumph: () => 'No monster and no treasure is left on either level.',
  whereabouts: ({ depth, levels }) => `Level ${depth + 1} of ${levels.length}`,
  keepsakes: () => [],
  log: (events) =>
    joinSequels(
      events.map((event) => ({ message: byType(SENTENCES, event), isSequel: event.type === 'fell' })),
    ),
  party: (state) => [
    ...state.party.members.map((member) => say(`${member.toString()}.`)),
    ...describeLossesAndTreasure(state),
  ],
  explain: () => [
    ...section('The goal', [GOAL]),
    ...section(
      'The map',
      tileLines(TILE_NAMES, {
        [TILE.monster]: 'a fight against 1 to 5.',
        [TILE.treasure]: '1 to 10.',
        [TILE.trap]: trapMeaning(TRAP),
        [TILE.stairs]: 'to the other level, and back.',
      }),
    ),
    ...section('Fights', [
      `A Fighter deals its power, and misses ${MISS_CHANCE.party}% of the time.`,
      'The Healer gives its power as health. With no Fighter left, it attacks.',
      `A monster deals its power to anyone, and misses ${MISS_CHANCE.monsters}% of the time.`,
      'Fleeing is easier from fewer monsters. If it fails, the monsters strike at once.',
    ]),
  ],
  stores({ fight, levels }) {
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
      events.map((event) => byType(EVENT_JSON, event)),
    ),
};

export function previewClassic(state: ClassicState, action: Action): Preview {
  const { events, targets, damage, kills, missChance } = trialOf(fight, state, action);
  if (targets > 0)
    return { text: `${100 - missChance}% to hit for ${damage}${killsText(kills)}`, kills, events };
  const amount = events.find((event) => event.type === 'heal')?.amount;
  return { text: amount ? `heal ${amount}` : UNHURT, kills, events };
}
