import type { Moment } from '../../core/moment';
import { type Action, formatAction, parseAction } from '../../dungeon/actions';
import type { DungeonFrame } from '../../dungeon/frame';
import { isDirection } from '../../dungeon/level';
import { type DungeonState, isOver } from '../../dungeon/state';
import type { Narrator } from '../narrator';
import { capitalised, say, textsOf } from '../words';
import { describeEnding } from './ending';
import { visibleMap } from './json';
import { describeSurroundings } from './situation';
import type { DungeonWords } from './words';

const RECAP_LINES = 5;

const HELP = [
  'up, down, left, right: one step.',
  'explore: walk to the nearest thing left to do.',
  'target N: attack the Nth monster, or heal the Nth member.',
  'flee: try to run. auto: let the fight play itself.',
  'A number alone makes that numbered choice.',
  'status: the party. look: directions and distances. map: the grid. explain: the rules and numbers.',
  'help: this list. quit: leave.',
];

const ANSWERS = new Map<string, (words: DungeonWords, state: DungeonState) => readonly string[]>([
  ['help', () => HELP],
  ['status', (words, state) => textsOf(words.party(state))],
  ['explain', (words, state) => textsOf(words.explain(state))],
  ['look', (words, state) => describeSurroundings(state, words.tiles(state))],
  [
    'map',
    (words, state) => [
      ...visibleMap(state),
      Object.entries(words.tiles(state))
        .map((entry) => entry.join(' '))
        .join(', '),
    ],
  ],
]);

export function dungeonNarrator<Shown extends DungeonFrame, Event>(
  words: DungeonWords<Shown, Event>,
  score: (state: Shown['state']) => number,
): Narrator<Shown, Event> {
  const news = ({ events }: Moment<Shown, Event>): string[] => textsOf(words.log(events));
  const ending = (moment: Moment<Shown, Event>): string[] => [
    ...describeEnding(words, moment, score(moment.frame.state)),
    ...(words.chronicle?.(moment.frame.state) ?? []),
  ];
  const whatNext = (moment: Moment<Shown, Event>): string[] =>
    isOver(moment.frame.state) ? ending(moment) : question(words, moment.frame);
  const heading = ({ rules, seed }: DungeonState): string => `${capitalised(rules)} dungeon. Seed: ${seed}`;
  return {
    json: ({ frame, events, command }) => ({ ...words.json(frame, events), command }),
    log: ({ frame, events, command }) =>
      command === null ? [say(words.goal(frame.state))] : words.log(events),
    opening(moment, log) {
      const goal = words.goal(moment.frame.state);
      const recap = textsOf(log.slice(-RECAP_LINES)).filter((line) => line !== goal);
      return [heading(moment.frame.state), goal, ...recap, ...whatNext(moment)];
    },
    turn: (moment) => ['', ...news(moment), ...whatNext(moment)],
    replay: (moment, isFirst, isLast) => [
      ...(isFirst ? [`Replay of a ${heading(moment.frame.state)}`] : []),
      ...(moment.command === null ? [] : [`> ${moment.command}`, ...news(moment)]),
      ...(!isLast ? [] : isOver(moment.frame.state) ? ending(moment) : ['The run is unfinished.']),
    ],
    answer: ({ state }, line) => ANSWERS.get(line)?.(words, state),
    shorthand: (frame, line) =>
      /^\d+$/.test(line) ? numberedChoices(words, frame).map(formatAction)[Number(line) - 1] : undefined,
    whyNot: ({ state }, line) =>
      state.phase === 'explore' && isDirection(line) ? `the way ${line} is blocked` : undefined,
  };
}

function question(words: DungeonWords, frame: DungeonFrame): string[] {
  const choices = numberedChoices(words, frame).map(
    (action, index) => `${index + 1}. ${words.choice(frame.state, action)} (${formatAction(action)})`,
  );
  return [...words.situation(frame), ...choices];
}

/** Walking needs no list. Targets come in their natural order, not with the default first. */
function numberedChoices(words: DungeonWords, { state, actions }: DungeonFrame): Action[] {
  const legal = actions.filter((command) => command !== 'explore' && !isDirection(command)).map(parseAction);
  const listed = words.numbered?.(state, legal) ?? legal;
  const verbs = listed.map((action) => action.verb);
  return listed.toSorted(
    (one, other) =>
      verbs.indexOf(one.verb) - verbs.indexOf(other.verb) || (one.target ?? 0) - (other.target ?? 0),
  );
}
