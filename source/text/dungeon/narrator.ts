import type { Moment } from '../../core/moment';
import { type Action, formatAction, parseAction } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { isDirection } from '../../dungeon/level';
import { stepsTo } from '../../dungeon/movement';
import { anyOf } from '../../dungeon/route';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { actingMember, type DungeonState, isOver, monstersOf } from '../../dungeon/state';
import type { Narration, Narrator } from '../narrator';
import { capitalised, counted, findByLabel, listed, type Message, say, textsOf } from '../words';
import { briefNews, briefQuestion } from './brief';
import { visibleMap } from './json';
import { ARROWS, type Compass, describeSurroundings, describeWays, POINTS } from './map';
import {
  describeChoice,
  describeSituation,
  describeStanding,
  fullQuestion,
  isWalk,
  keyedChoices,
} from './situation';
import type { DungeonWords } from './words';

const RECAP_LINES = 5;

export function dungeonNarrator<Shown extends DungeonFrame, Event>(
  words: DungeonWords<Shown, Event>,
  score: (state: Shown['state']) => number,
): Narrator<Shown, Event> {
  type Now = Moment<Shown, Event>;
  const news = ({ events }: Now): string[] => textsOf(words.log(events));
  const ending = (spoken: DungeonWords<Shown, Event>, moment: Now): string[] | false =>
    isOver(moment.frame.state) && [
      ...describeEnding(words, moment, score(moment.frame.state)),
      ...(spoken.chronicle?.(moment.frame.state) ?? []),
    ];
  const heading = (state: Shown['state']): string =>
    `${words.title?.(state) ?? capitalised(state.rules)} dungeon. Seed: ${state.seed}`;
  const introduction = ({ state }: Shown, log: readonly Message[]): string[] => {
    const goal = words.goal(state);
    return [heading(state), goal, ...textsOf(log.slice(-RECAP_LINES)).filter((line) => line !== goal)];
  };
  const piped = { ...words, ...words.forPipes };
  const scripted = { ...piped, ...words.forScripts };
  const briefly = (spoken: DungeonWords<Shown, Event>): Narration<Shown, Event> => ({
    opening: ({ frame }, log) => [...introduction(frame, log), ...briefQuestion(spoken, frame)],
    turn: (moment, before) => [
      ...briefNews(spoken, moment),
      ...(ending(spoken, moment) || briefQuestion(spoken, moment.frame, before)),
    ],
    answer: (frame, line) => BRIEF_ANSWERS.get(line)?.(spoken, frame),
    shorthand: (frame, line) => commandByKey(spoken, frame, line) ?? commandsByName(spoken, frame, line),
  });
  return {
    json: ({ frame, events, command }) => ({ ...words.json(frame, events), command }),
    log: ({ frame, events, command }) =>
      command === null ? [say(words.goal(frame.state))] : words.log(events),
    opening: ({ frame }, log) => [...introduction(frame, log), ...fullQuestion(scripted, frame)],
    turn: (moment) => [
      '',
      ...news(moment),
      ...(ending(scripted, moment) || fullQuestion(scripted, moment.frame)),
    ],
    answer: (frame, line) => ANSWERS.get(line)?.(scripted, frame),
    shorthand: (frame, line) => commandByKey(scripted, frame, line),
    brief: briefly(piped),
    keyboard: briefly({ ...words, letters: LETTERS, idea: undefined }),
    tips: ({ state, actions }, marked = actions[0]) => (marked ? words.tips(state, parseAction(marked)) : []),
    replay: (moment, isFirst, isLast) => [
      ...(isFirst ? [`Replay of a ${heading(moment.frame.state)}`] : []),
      ...(moment.command === null ? [] : [`> ${moment.command}`, ...news(moment)]),
      ...(isLast ? ending(scripted, moment) || ['The run is unfinished.'] : []),
    ],
    whyNot({ state }, line) {
      if (state.phase === 'explore' && isDirection(line))
        return `the way ${line} is blocked${words.surroundings?.(state) ? ', or leads out of reach' : ''}`;
      const body = monstersOf(state).find(({ name }) => name.toLowerCase() === line);
      return body ? `${actingMember(state).name} has no move for ${body.name} now` : undefined;
    },
    confirmation: ({ state, actions }, command) =>
      actions.includes(command) ? words.confirmation?.(state, parseAction(command)) : undefined,
    followUp(before, { state }) {
      const action = words.followUp?.(before.state, state);
      return action && formatAction(action);
    },
    isEventful: ({ events }) =>
      (events as readonly DungeonEvent[]).some(({ type }) => type !== 'moved' && type !== 'treasure'),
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

/** At a keyboard these have no number, because a slain monster's number would pass to them. */
const LETTERS: ReadonlyMap<string, string> = new Map(Object.entries({ flee: 'f', auto: 'a', undo: 'u' }));

/** The short form of a command or of a request. */
const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(POINTS).flatMap(([way, point]) => [
    [point, way] as const,
    [point.charAt(0), way] as const,
  ]),
  ...[...LETTERS].map(([verb, letter]) => [letter, verb] as const),
  ['o', 'explore'],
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
  'A number or a name makes that choice, and a blank line the one that is named last.',
  'On the map: n, e, s or w for a step, o to walk to the nearest thing left to do, or a name such as stairs.',
  'In a fight: a for auto, f to flee, u to undo.',
  'These take no turn: l or look, p or status for the party, c or choices in full, x or explain for the rules, m or map, and log.',
  'hint says what the coach would do, and a second hint shows the moves.',
  'back and menu leave the game; quit ends the program.',
];

/** The lines that take no turn. */
const ANSWERS: ReadonlyMap<string, Answer> = new Map<string, Answer>([
  ['help', () => HELP],
  ['status', (words, { state }) => textsOf(words.party(state))],
  ['explain', (words, { state }) => textsOf(words.explain(state))],
  ['look', (words, { state }) => sightsOf(words, state, ARROWS)],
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

const BRIEF_ANSWERS: ReadonlyMap<string, Answer> = new Map<string, Answer>([
  ...ANSWERS,
  ['help', () => BRIEF_HELP],
  ['choices', fullQuestion],
  ['look', lookNearby],
  ['look all', (words, { state }) => sightsOf(words, state, POINTS)],
]);

function sightsOf(words: DungeonWords, state: DungeonState, compass: Compass): string[] {
  return words.surroundings?.(state) ?? describeSurroundings(state, words.tiles(state), compass);
}

/** Off the map, the nearest things are those of the fight or the shop. */
function lookNearby(words: DungeonWords, frame: DungeonFrame): string[] {
  const { state } = frame;
  if (state.phase !== 'explore') return describeSituation(words, frame);
  const sights = sightsOf(words, state, POINTS);
  return [
    ...sights.slice(0, NEAREST),
    ...(sights.length > NEAREST ? [`Type look all for ${sights.length - NEAREST} more.`] : []),
    ...describeWays(frame),
    [describeStanding(words, state), ...words.supplies(state)].join(' '),
  ];
}

function commandByKey(words: DungeonWords, frame: DungeonFrame, line: string): string | undefined {
  if (!/^\d+$/.test(line)) return SHORT_FORMS.get(line);
  const choice = keyedChoices(words, frame).find(({ key }) => Number(key) === Number(line));
  return choice && formatAction(choice.action);
}

/** The choice that a line names, or the steps to the nearest tile that it names. A command or a request is no name. */
function commandsByName(
  words: DungeonWords,
  frame: DungeonFrame,
  line: string,
): readonly string[] | undefined {
  const { state, actions } = frame;
  const isTaken =
    actions.includes(line) || BRIEF_ANSWERS.has(line) || ['log', 'hint'].includes(line) || isDirection(line);
  if (isTaken || !/^\p{L}./u.test(line)) return undefined;
  // The default comes first, so that a skill's name alone aims it as a blank line would.
  const choices = actions
    .filter((command) => !isWalk(command))
    .flatMap((command) =>
      namesOfChoice(words, state, parseAction(command)).map((label) => ({ label, steps: [command] })),
    );
  const walks = Object.entries(
    state.phase === 'explore' && !words.surroundings?.(state) ? words.tiles(state) : {},
  )
    .map(([tile, label]) => ({ label, steps: stepsTo(state, anyOf(tile)) }))
    .filter(({ steps }) => steps.length > 0);
  return (findByLabel(choices, line) ?? findByLabel(walks, line))?.steps;
}

function namesOfChoice(words: DungeonWords, state: DungeonState, action: Action): string[] {
  if (LETTERS.has(action.verb)) return [];
  if (!state.fight) return describeChoice(words, state, action).split('.', 1);
  const { name, target } = words.move(state, action);
  return target ? [target, `${name} ${target}`] : [name];
}
