import type { Moment } from '../../core/moment';
import { formatAction } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { isDirection } from '../../dungeon/level';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { type DungeonState, isOver } from '../../dungeon/state';
import type { Narrator } from '../narrator';
import { capitalised, counted, listed, type Message, say, textsOf } from '../words';
import { briefNews, briefQuestion } from './brief';
import { ANSWERS, BRIEF_ANSWERS, SHORT_FORMS } from './requests';
import { fullQuestion, numberedChoices } from './situation';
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
