import { at } from '../core/lists';
import type { Action } from '../dungeon/actions';
import type { Frame } from '../dungeon/frame';
import { legalActions } from '../dungeon/reducer';
import type { RuleSet } from '../dungeon/rule-set';
import { isOver } from '../dungeon/state';
import type { Moment } from '../storage/dungeon-game';
import { describeEnding } from '../text/dungeon/ending';
import { describeParty, explain } from '../text/dungeon/explain';
import { visibleMap } from '../text/dungeon/json';
import { describeEvents } from '../text/dungeon/log';
import { COMMAND_HELP, describePrompt, describeSurroundings, numberedChoices } from '../text/dungeon/prompt';
import { goalOf } from '../text/dungeon/rules';
import { legendTiles, tileName } from '../text/dungeon/tiles';
import { capitalised, textsOf } from '../text/words';
import type { Presenter, Question } from './dungeon-driver';
import { print } from './output';

const RECAP_LINES = 5;

const ANSWERS: Readonly<Record<Question, (frame: Frame) => readonly string[]>> = {
  help: () => COMMAND_HELP,
  status: ({ state }) => textsOf(describeParty(state)),
  explain: ({ state }) => textsOf(explain(state)),
  look: ({ state }) => describeSurroundings(state),
  map: ({ state }) => [
    ...visibleMap(state),
    legendTiles(state.campaign !== null)
      .map((tile) => `${tile} ${tileName(tile)}`)
      .join(', '),
  ],
};

export function plainPresenter(rules: RuleSet): Presenter {
  const actionsIn = (frame: Frame): Action[] => legalActions(rules, frame.state);
  const whatNext = ({ frame, events }: Moment): string[] =>
    isOver(frame.state)
      ? describeEnding(frame.state, events, rules.score(frame.state))
      : describePrompt(frame, actionsIn(frame));
  return {
    opening(moments) {
      const last = at(moments, moments.length - 1);
      const { state } = last.frame;
      const recap = textsOf(moments.flatMap(({ events }) => describeEvents(events))).slice(-RECAP_LINES);
      print([
        `${capitalised(rules.id)} dungeon. Seed: ${state.seed}`,
        goalOf(state),
        ...recap,
        ...whatNext(last),
      ]);
    },
    moment: (moment) => print(['', ...textsOf(describeEvents(moment.events)), ...whatNext(moment)]),
    answer: (frame, question) => print(ANSWERS[question](frame)),
    refusal: (_frame, reason) => print([`Sorry: ${reason}.`]),
    shorthand: (frame, command) =>
      /^\d+$/.test(command) ? numberedChoices(frame.state, actionsIn(frame))[Number(command) - 1] : undefined,
  };
}
