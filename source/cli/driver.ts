import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import { type Frame, joined, type Moment } from '../core/moment';
import type { DungeonFrame } from '../dungeon/rule-set';
import { endedSecondTry, type OpenQuestion, playTurn, type SecondTry } from '../flows/turn';
import { isDungeon } from '../games/dungeon/game';
import { warn } from '../host/index';
import { Seat } from '../link/seat';
import type { Run } from '../storage/run';
import { hearSignals, isTimeToListen } from '../storage/signals';
import type { Hint, RetryVerdict } from '../text/coach/reports';
import type { Confirmation } from '../text/narrator';
import { listed, quoted } from '../text/words';
import { nextLine, nextSecretLine, peekLine } from './input';
import { printJson } from './output';
import { interruptibly } from './signals';

const YES = ['y', 'yes'];
const NO = ['', 'n', 'no'];

/** How a mode reads a player's lines and tells of the game. */
export interface Voice {
  /** Whether a line leaves the game, as `quit` always does. */
  isWayOut?(line: string): boolean;
  /** The request or the commands that a line stands for. */
  meaning(frame: Frame, line: string): string | readonly string[];
  /** Only for a person at a terminal: puts a question, and tells that it was turned down. */
  readonly person?: { ask(question: Confirmation): void; holdBack(): void };
  /** Without `before`, the game has just been opened. `retry` judges a round that was played again. */
  tell(moment: Moment, before?: Frame, retry?: RetryVerdict, tip?: string): void;
  /** Only for a person: what to teach along with the turn that is about to be told. */
  tip?(): Promise<string | undefined>;
  /** False if the line is no request. */
  answer(frame: Frame, line: string): boolean;
  /** `isRepeated` if the last hint was for this same frame. */
  advise(frame: Frame, hint: Hint, isRepeated: boolean): void;
  refuse(frame: Frame, reason: string): void;
  /** What to type instead of a line that means nothing. */
  hint?: string;
}

export function jsonVoice({ game: { narrator }, header: { challenge } }: Run): Voice {
  const repeat = (frame: Frame, more?: object): void =>
    printJson({ ...narrator.json({ command: null, events: [], frame }), challenge, ...more });
  return {
    meaning: (_frame, line) => line,
    tell: (moment, _before, retry) => printJson({ ...narrator.json(moment), challenge, retry }),
    answer(frame, line) {
      const isRequest = narrator.answer?.(frame, line) !== undefined;
      if (isRequest) repeat(frame);
      return isRequest;
    },
    advise: (frame, hint) => repeat(frame, { hint }),
    refuse: (frame, error) => repeat(frame, { error }),
  };
}

/** Plays any game from standard input, until the game or the input ends. Gives the line that left it, if one did. */
export async function drive(run: Run, voice: Voice): Promise<string | undefined> {
  const { narrator } = run.game;
  const warnOnce = warner();
  let hinted: Frame | undefined;
  let asked: OpenQuestion | undefined;
  const tell = async (moment: Moment, before?: Frame, retry?: RetryVerdict): Promise<void> => {
    warnOnce(run.warning);
    voice.tell(moment, before, retry, await voice.tip?.());
  };
  try {
    await tell(await withOwnMoves(run, run.moment));
    while (!run.isOver || (run instanceof Seat && !run.end.isDone)) {
      const { frame } = run.moment;
      if (run instanceof Seat && (await hearsLinkFirst(run, warnOnce))) {
        const news = run.takeNews();
        if (news) await tell(news, frame);
        continue;
      }
      const input = await (narrator.isSecret?.(frame) ? nextSecretLine() : nextLine());
      if (input instanceof InputError) {
        voice.refuse(frame, input.message);
        continue;
      }
      const line = input?.trim().toLowerCase().replace(/\s+/g, ' ') ?? 'quit';
      if (line === 'quit' || voice.isWayOut?.(line)) return line;
      if (asked && NO.includes(line)) {
        asked = undefined;
        voice.person?.holdBack();
        continue;
      }
      // A line that is neither yes nor no drops the question, and counts as usual.
      const confirmed = YES.includes(line) ? asked?.command : undefined;
      const commands = [confirmed ?? voice.meaning(frame, line)].flat();
      const { moments, question } = playTurn(
        run,
        commands,
        confirmed ? 'confirmed' : voice.person ? 'person' : 'script',
      );
      asked = question;
      const tries = endedSecondTry(run);
      if (moments.length > 0)
        await tell(await withOwnMoves(run, joined(moments)), frame, tries && (await judge(run, tries)));
      if (question) voice.person?.ask(question);
      const command = at(commands, 0);
      // A seat has sent a legal command on its way, and hears of it as news.
      if (question || moments.length > 0 || frame.actions.includes(command)) continue;
      if (command === 'hint' && isDungeon(run.game)) {
        const { hintFor } = await import('../games/dungeon/coach');
        const { game } = run;
        run.markHint();
        const hint = await interruptibly(() => hintFor(game, frame as DungeonFrame));
        voice.advise(frame, hint, frame === hinted);
        hinted = frame;
      } else if (!voice.answer(frame, command)) {
        const hint = voice.hint ?? listed(frame.actions.toSorted(), 'or');
        const reason =
          narrator.whyNot?.(frame, command) ?? `${quoted(line)} is not a legal command now; try ${hint}`;
        voice.refuse(frame, reason);
      }
    }
    return undefined;
  } finally {
    warn(run.close());
  }
}

/** Waits for the link or for a line of input. A script's next line waits for the answer to its last. */
async function hearsLinkFirst(seat: Seat, warnOnce: (warning: string | undefined) => void): Promise<boolean> {
  if (seat.hasNews) return true;
  if (seat.end.fault) throw new InputError(seat.end.fault);
  warnOnce(seat.warning);
  const { outage } = seat.end;
  let stopListening = (): void => undefined;
  const change = new Promise<true>((resolve) => (stopListening = seat.listen(() => resolve(true))));
  const isChanged = await (seat.awaitsAnswer ? change : Promise.race([change, peekLine().then(() => false)]));
  stopListening();
  if (outage && !seat.end.outage) warn('The link is up.');
  return isChanged;
}

async function judge({ game, opening }: Run, { first, again }: SecondTry): Promise<RetryVerdict | undefined> {
  const { verdictOn } = await import('../games/dungeon/coach');
  return isDungeon(game) ? verdictOn(game, opening as Moment<DungeonFrame>, first, again) : undefined;
}

/** One moment for a command and for all the moves that the game then makes by itself. */
export async function withOwnMoves(run: Run, first: Moment): Promise<Moment> {
  await hearSignals();
  if (!run.playsItself) return first;
  // Only the events are kept: a long game's frames would fill the heap.
  const events = [first.events];
  for (; run.playsItself; await hearSignals()) {
    run.playOwnMoves((moment) => {
      events.push(moment.events);
      return isTimeToListen();
    });
  }
  return { command: first.command, events: events.flat(), frame: run.moment.frame };
}

/** Gives each warning once, and again only if it has gone away in between. */
function warner(): (warning: string | undefined) => void {
  let last: string | undefined;
  return (warning) => {
    if (warning !== last) warn(warning);
    last = warning;
  };
}
