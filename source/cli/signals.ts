import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { isatty } from 'node:tty';
import { load, unload } from 'signal-exit';
import { host } from '../host/index';

/** As it ends, Node restores each terminal that it began with, and aborts if that one's window has been closed. */
export function endQuietlyAfterHangUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals.filter((each) => !isatty(each))) {
      closeSync(descriptor);
      openSync(devNull, 'r+');
    }
  });
}

/**
 * For work that changes nothing and can't make way, outside the screen. Without handlers a signal ends the process at
 * once: every move is in its file already, and the lock that stays behind is void.
 */
export async function interruptibly<Result>(work: () => Result): Promise<Result> {
  if (process.listenerCount('SIGTERM') === 0) return work();
  // A signal that came just before would be lost with its handler, and only the second turn is sure to hear it.
  await host.nextTurn();
  await host.nextTurn();
  unload();
  try {
    return work();
  } finally {
    load();
  }
}
