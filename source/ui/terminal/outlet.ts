import { writeSync } from 'node:fs';

interface TtyHandle {
  readonly _handle?: { setBlocking?(isBlocking: boolean): void };
}

/**
 * Node waits for every write to a terminal, so on a slow link each frame would hold up the keys. While we don't wait,
 * what the link has not yet taken shows in `isCongested`. Node has no public switch for this.
 */
export function waitForWrites(isWaiting: boolean): void {
  (process.stdout as TtyHandle)._handle?.setBlocking?.(isWaiting);
}

export function isCongested(): boolean {
  return process.stdout.writableLength > 0;
}

/** For an ending process, whose queued output would never be written. */
export function writePastQueue(text: string): void {
  try {
    writeSync(process.stdout.fd, text);
  } catch {
    // The terminal has gone.
  }
}
