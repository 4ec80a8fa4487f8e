import type { DungeonFrame } from '../../dungeon/rule-set';
import { textsOf } from '../words';
import { visibleMap } from './json';
import { ARROWS, describeSurroundings, describeWays, POINTS } from './map';
import { describeSituation, describeStanding, fullQuestion } from './situation';
import type { DungeonWords } from './words';

type Answer = (words: DungeonWords, frame: DungeonFrame) => readonly string[];

const NEAREST = 5;

/** The short form of a command or of a request. */
export const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(POINTS).flatMap(([way, point]) => [
    [point, way] as const,
    [point.charAt(0), way] as const,
  ]),
  ...Object.entries({ o: 'explore', a: 'auto', f: 'flee', u: 'undo' }),
  ...Object.entries({ l: 'look', p: 'status', m: 'map', x: 'explain', c: 'choices', h: 'help', '?': 'help' }),
]);

const HELP = [
  'up, down, left, right: one step.',
  'explore: walk to the nearest thing left to do.',
  'target N: attack the Nth monster, or heal the Nth member.',
  'flee: try to run. auto: let the fight play itself.',
  'A number alone makes that numbered choice.',
  'status: the party. look: directions and distances. map: the grid. explain: the rules and numbers.',
  'help: this list. quit: leave.',
];

const BRIEF_HELP = [
  'A number makes that choice, and a blank line the one that is named last.',
  'On the map: n, e, s or w for a step, and o to walk to the nearest thing left to do.',
  'In a fight: a for auto, f to flee, u to undo.',
  'These take no turn: l or look, p or status for the party, c or choices in full, x or explain for the rules, m or map, and log.',
  'back and menu leave the game; quit ends the program.',
];

/** The lines that take no turn. */
export const ANSWERS: ReadonlyMap<string, Answer> = new Map<string, Answer>([
  ['help', () => HELP],
  ['status', (words, { state }) => textsOf(words.party(state))],
  ['explain', (words, { state }) => textsOf(words.explain(state))],
  ['look', (words, { state }) => describeSurroundings(state, words.tiles(state), ARROWS)],
  [
    'map',
    (words, { state }) => [
      ...visibleMap(state),
      Object.entries(words.tiles(state))
        .map((entry) => entry.join(' '))
        .join(', '),
    ],
  ],
]);

export const BRIEF_ANSWERS: ReadonlyMap<string, Answer> = new Map<string, Answer>([
  ...ANSWERS,
  ['help', () => BRIEF_HELP],
  ['choices', fullQuestion],
  ['look', lookNearby],
  ['look all', (words, { state }) => describeSurroundings(state, words.tiles(state), POINTS)],
]);

/** Off the map, the nearest things are those of the fight or the shop. */
function lookNearby(words: DungeonWords, frame: DungeonFrame): string[] {
  const { state } = frame;
  if (state.phase !== 'explore') return describeSituation(words, frame);
  const sights = describeSurroundings(state, words.tiles(state), POINTS);
  return [
    ...sights.slice(0, NEAREST),
    ...(sights.length > NEAREST ? [`Type look all for ${sights.length - NEAREST} more.`] : []),
    ...describeWays(frame),
    [describeStanding(words, state), ...words.supplies(state)].join(' '),
  ];
}
