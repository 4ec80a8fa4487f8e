import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { isatty } from 'node:tty';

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
