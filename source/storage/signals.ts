import { setImmediate as nextTurn } from 'node:timers/promises';
import { load, unload } from 'signal-exit';

// While a run or the screen is open, a signal has a handler that tidies up, and so is heard only between turns of
// the event loop, as a key and a closed window are. Any long loop must make way for those.

const DEAF_MS = 10;
let lastHeard = 0;

export function isTimeToListen(): boolean {
  return performance.now() - lastHeard >= DEAF_MS;
}

/** Waits for a turn only now and then: one after every move would slow a script. */
export async function hearSignals(): Promise<void> {
  if (!isTimeToListen()) return;
  await nextTurn();
  lastHeard = performance.now();
}

/**
 * For work that changes nothing and can't make way, outside the screen. Without handlers a signal ends the process at
 * once: every move is in its file already, and the lock that stays behind is void.
 */
export async function interruptibly<Result>(work: () => Result): Promise<Result> {
  if (process.listenerCount('SIGTERM') === 0) return work();
  // A signal that came just before would be lost with its handler, and only the second turn is sure to hear it.
  await nextTurn();
  await nextTurn();
  unload();
  try {
    return work();
  } finally {
    load();
  }
}
