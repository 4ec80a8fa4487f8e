import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../core/input-error';
import { joined, type Moment } from '../core/moment';
import { warn } from '../storage/faults';
import type { Run } from '../storage/run';
import { listed, quoted } from '../text/words';
import { nextLine, nextSecretLine } from './input';
import { print, printJson } from './output';

const DEAF_MS = 10;
let lastHeard = 0;

/** Plays any game from standard input, until the game or the input ends. */
export async function drive(run: Run, mode: 'json' | 'plain'): Promise<void> {
  const { narrator } = run.game;
  const warnOnce = warner();
  const show = (moment: Moment, lines: () => readonly string[], error?: string): void => {
    warnOnce(run.warning);
    if (mode === 'json') printJson({ ...narrator.json(moment), error });
    else print(lines());
  };

  const opening = await withOwnMoves(run, run.moment);
  show(opening, () => narrator.opening(opening, run.log));
  while (!run.isOver) {
    const { frame } = run.moment;
    const unchanged = { command: null, events: [], frame };
    const refuse = (reason: string): void => show(unchanged, () => [`Sorry: ${reason}.`], reason);
    const input = await (narrator.isSecret?.(frame) ? nextSecretLine() : nextLine());
    if (input instanceof InputError) {
      refuse(input.message);
      continue;
    }
    const line = input?.trim().toLowerCase().replace(/\s+/g, ' ') ?? 'quit';
    if (line === 'quit') break;
    const played = run.play((mode === 'plain' && narrator.shorthand?.(frame, line)) || line);
    const turn = played && (await withOwnMoves(run, played));
    const answer = turn ? undefined : narrator.answer?.(frame, line);
    if (turn) show(turn, () => narrator.turn(turn));
    else if (answer) show(unchanged, () => answer);
    else
      refuse(
        narrator.whyNot?.(frame, line) ??
          `${quoted(line)} is not a legal command now; try ${listed(frame.actions.toSorted(), 'or')}`,
      );
  }
  warn(run.close());
}

/** One moment for a command and for all the moves that the game then makes by itself. */
export async function withOwnMoves(run: Run, first: Moment): Promise<Moment> {
  const moments = [first];
  for (;;) {
    await hearSignals();
    const move = run.ownMove;
    if (move === undefined) return joined(moments);
    run.play(move);
    moments.push(run.moment);
  }
}

/** A signal is heard only between turns of the event loop, and a turn after every move would slow a script. */
async function hearSignals(): Promise<void> {
  if (performance.now() - lastHeard < DEAF_MS) return;
  await nextTurn();
  lastHeard = performance.now();
}

/** Gives each warning once, and again only if it has gone away in between. */
function warner(): (warning: string | undefined) => void {
  let last: string | undefined;
  return (warning) => {
    if (warning !== last) warn(warning);
    last = warning;
  };
}
