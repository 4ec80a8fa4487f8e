import type { Moment } from '../../core/moment';
import { formatAction } from '../../dungeon/actions';
import type { DungeonFrame } from '../../dungeon/frame';
import { isDirection } from '../../dungeon/level';
import { type DungeonState, isOver } from '../../dungeon/state';
import type { Narrator } from '../narrator';
import { capitalised, type Message, say, textsOf } from '../words';
import { briefNews, briefQuestion } from './brief';
import { describeEnding } from './ending';
import { ANSWERS, BRIEF_ANSWERS, SHORT } from './requests';
import { numberedChoices, question } from './situation';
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
    opening: ({ frame }, log) => [...introduction(frame, log), ...question(words, frame)],
    turn: (moment) => ['', ...news(moment), ...(ending(moment) || question(words, moment.frame))],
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
        : SHORT.get(line),
    whyNot: ({ state }, line) =>
      state.phase === 'explore' && isDirection(line) ? `the way ${line} is blocked` : undefined,
  };
}
