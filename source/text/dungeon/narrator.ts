import type { Moment } from '../../core/moment';
import { formatAction } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { isDirection } from '../../dungeon/level';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { type DungeonState, isOver } from '../../dungeon/state';
import type { Narrator } from '../narrator';
import { capitalised, counted, listed, type Message, say, textsOf } from '../words';
import { briefNews, briefQuestion } from './brief';
import { visibleMap } from './json';
import { ARROWS, describeSurroundings, describeWays, POINTS } from './map';
import { describeSituation, describeStanding, fullQuestion, numberedChoices } from './situation';
import type { DungeonWords } from './words';

const RECAP_LINES = 5;

export function dungeonNarrator<Shown extends DungeonFrame, Event>(
  words: DungeonWords<Shown, Event>,
  score: (state: Shown['state']) => number,
): Narrator<Shown, Event> {
  type Now = Moment<Shown, Event>;
  const news = ({ events }: Now): string[] => textsOf(words.log(events));
  const ending = (moment: Now): string[] | false =>
    isOver(moment.frame.state) && [
      ...describeEnding(words, moment, score(moment.frame.state)),
      ...(words.chronicle?.(moment.frame.state) ?? []),
    ];
  const heading = ({ rules, seed }: DungeonState): string => `${capitalised(rules)} dungeon. Seed: ${seed}`;
  const introduction = ({ state }: Shown, log: readonly Message[]): string[] => {
    const goal = words.goal(state);
    return [heading(state), goal, ...textsOf(log.slice(-RECAP_LINES)).filter((line) => line !== goal)];
  };
  return {
    json: ({ frame, events, command }) => ({ ...words.json(frame, events), command }),
    log: ({ frame, events, command }) =>
      command === null ? [say(words.goal(frame.state))] : words.log(events),
    opening: ({ frame }, log) => [...introduction(frame, log), ...fullQuestion(words, frame)],
    turn: (moment) => ['', ...news(moment), ...(ending(moment) || fullQuestion(words, moment.frame))],
    answer: (frame, line) => ANSWERS.get(line)?.(words, frame),
    brief: {
      opening: ({ frame }, log) => [...introduction(frame, log), ...briefQuestion(words, frame)],
      turn: (moment, before) => [
        ...briefNews(words, moment),
        ...(ending(moment) || briefQuestion(words, moment.frame, before)),
      ],
      answer: (frame, line) => BRIEF_ANSWERS.get(line)?.(words, frame),
    },
    replay: (moment, isFirst, isLast) => [
      ...(isFirst ? [`Replay of a ${heading(moment.frame.state)}`] : []),
      ...(moment.command === null ? [] : [`> ${moment.command}`, ...news(moment)]),
      ...(isLast ? ending(moment) || ['The run is unfinished.'] : []),
    ],
    shorthand: (frame, line) =>
      /^\d+$/.test(line)
        ? numberedChoices(words, frame).map(formatAction)[Number(line) - 1]
        : SHORT_FORMS.get(line),
    whyNot: ({ state }, line) =>
      state.phase === 'explore' && isDirection(line) ? `the way ${line} is blocked` : undefined,
  };
}

/** The story of a finished game, from its last moment. */
export function describeEnding(
  words: DungeonWords,
  { frame: { state }, events }: Moment<DungeonFrame>,
  score: number,
  alsoScored: readonly string[] = [],
): string[] {
  const killer =
    (events as readonly DungeonEvent[]).find((event) => event.type === 'lost')?.killer ?? 'a trap';
  const names = (members: readonly { name: string }[]): string => listed(members.map(({ name }) => name));
  return [
    state.phase === 'won'
      ? words.triumph(state)
      : `The last of the party fell to ${killer}. ${words.whereabouts(state)}.`,
    `Score ${score}: ${[`${counted(state.fightsWon, 'fight')} won`, `${state.party.treasure} treasure`, ...alsoScored].join(', ')}.`,
    state.party.size > 0 && `Survivors: ${names(state.party.members)}.`,
    state.fallen.length > 0 && `Fallen: ${names(state.fallen)}.`,
    ...words.endingLines(state),
    `Seed: ${state.seed}`,
  ].filter((line) => line !== false);
}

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
  'hint: what the coach would do, and why. Again: its moves.',
  'help: this list. quit: leave.',
];

const BRIEF_HELP = [
  'A number makes that choice, and a blank line the one that is named last.',
  'On the map: n, e, s or w for a step, and o to walk to the nearest thing left to do.',
  'In a fight: a for auto, f to flee, u to undo.',
  'These take no turn: l or look, p or status for the party, c or choices in full, x or explain for the rules, m or map, and log.',
  'hint says what the coach would do, and a second hint shows the moves.',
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
