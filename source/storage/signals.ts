import { host } from '../host/index';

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
  await host.nextTurn();
  lastHeard = performance.now();
}
