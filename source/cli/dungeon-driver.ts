import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import { type Action, formatAction } from '../dungeon/actions';
import type { Frame } from '../dungeon/frame';
import { isDirection } from '../dungeon/level';
import { legalActions, reduceDungeon } from '../dungeon/reducer';
import { isOver } from '../dungeon/state';
import { type DungeonGame, type Moment, recordOutcome } from '../storage/dungeon-game';
import { listed, quoted } from '../text/words';
import { nextLine } from './input';
import { warner } from './output';

export const QUESTIONS = ['status', 'help', 'look', 'map', 'explain'] as const;
export type Question = (typeof QUESTIONS)[number];

/** How a game is put into lines: as text, or as JSON. */
export interface Presenter {
  opening(moments: readonly Moment[]): void;
  moment(moment: Moment): void;
  answer(frame: Frame, question: Question): void;
  refusal(frame: Frame, reason: string): void;
  /** The action that a command stands for in this mode alone. */
  shorthand?(frame: Frame, command: string): Action | undefined;
}

/** Plays from standard input until the game or the input ends. */
export async function driveDungeon(game: DungeonGame, presenter: Presenter): Promise<void> {
  const { rules, journal, moments } = game;
  const warnOnce = warner();
  let { frame } = at(moments, moments.length - 1);
  warnOnce(journal.warning);
  presenter.opening(moments);

  while (!isOver(frame.state)) {
    const line = await nextLine();
    if (line instanceof InputError) {
      presenter.refusal(frame, line.message);
      continue;
    }
    const command = line?.trim().toLowerCase().replace(/\s+/g, ' ') ?? 'quit';
    if (command === 'quit') break;
    const question = QUESTIONS.find((word) => word === command);
    const legal = legalActions(rules, frame.state);
    const action =
      legal.find((candidate) => formatAction(candidate) === command) ?? presenter.shorthand?.(frame, command);
    if (action) {
      const moment = recordOutcome(game, frame, action, reduceDungeon(rules, frame.state, action));
      warnOnce(journal.warning);
      presenter.moment(moment);
      frame = moment.frame;
    } else if (question) presenter.answer(frame, question);
    else presenter.refusal(frame, whyNot(frame, command));
  }
  journal.close();
}

function whyNot({ state, actions }: Frame, command: string): string {
  if (state.phase === 'explore' && isDirection(command)) return `the way ${command} is blocked`;
  return `${quoted(command)} is not a legal command now; try ${listed(actions.toSorted(), 'or')}`;
}
