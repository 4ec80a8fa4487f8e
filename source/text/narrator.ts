import type { Frame, Moment } from '../core/moment';
import type { Message } from './words';

/** A game's plain lines during play. */
export interface Narration<Shown extends Frame = Frame, Event = unknown> {
  /** As it starts or resumes. */
  opening(moment: Moment<Shown, Event>, log: readonly Message[]): string[];
  /** After each command. `before` is what the player was last told of. */
  turn(moment: Moment<Shown, Event>, before?: Shown): string[];
  /** The answer to a line that takes no turn, such as `status`; undefined for any other line. */
  answer?(frame: Shown, line: string): readonly string[] | undefined;
  /** The command that a line stands for in plain mode alone, or the several that it takes. */
  shorthand?(this: void, frame: Shown, line: string): string | readonly string[] | undefined;
}

/** The question before a step that can't be taken back. */
export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** What going on is called, and what holding back is. */
  readonly yes: string;
  readonly no: string;
}

/** A line that teaches. Tips with one id teach the same, whatever their numbers. */
export interface Tip {
  readonly id: string;
  readonly text: string;
  /** Whether it explains a word of the choice that is marked, or of its target. */
  readonly isOnMark?: boolean;
  /** How often it has to be read to be learned, if not as often as a word. */
  readonly readings?: number;
}

/** How one kind of game is put into lines. Any moves that it made by itself are part of the moment. */
export interface Narrator<Shown extends Frame = Frame, Event = unknown> extends Narration<Shown, Event> {
  /** The object that `--json` promises. */
  json(moment: Moment<Shown, Event>): object;
  /** What a moment adds to the log. */
  log(moment: Moment<Shown, Event>): Message[];
  /** The one idea to say as a first game begins, unless the game finds a better time itself. */
  readonly idea?: string;
  /** What a person could be taught now, the most pressing first, given the command that is marked. */
  tips?(frame: Shown, marked?: string): Tip[];
  /** For a listener, where there are choices: only what changed, and those. */
  readonly brief?: Narration<Shown, Event>;
  /** The brief form for a person at a terminal, whose numbers need not be those that scripts know. */
  readonly keyboard?: Narration<Shown, Event>;
  /** Where a game plays itself: only its results. */
  readonly results?: Narration<Shown, Event>;
  /** The plain lines for one turn of a replay. */
  replay(moment: Moment<Shown, Event>, isFirst: boolean, isLast: boolean): string[];
  /** What a person is asked before a command, and the command that is made for a person after one. A script gets neither. */
  confirmation?(frame: Shown, command: string): Confirmation | undefined;
  followUp?(before: Shown, frame: Shown): string | undefined;
  /** Whether a moment halts a row of commands, such as the steps of a walk. */
  isEventful?(moment: Moment<Shown, Event>): boolean;
  /** A better reason for refusing a line than that it is not legal. */
  whyNot?(frame: Shown, line: string): string | undefined;
  /** Whether the next line must be kept from another player at the same terminal. */
  isSecret?(frame: Shown): boolean;
}

const LOG_LENGTH = 2000;

/** A log keeps only its end, so that memory does not grow with a game. A replay has the rest. */
export function extendLog(log: readonly Message[], news: readonly Message[]): readonly Message[] {
  return news.length === 0 ? log : log.concat(news).slice(-LOG_LENGTH);
}
