import { writeSync } from 'node:fs';
import { onExit } from 'signal-exit';
import type { Terminal, TerminalListener } from '../host';
import type { Key } from '../keys';
import { Keyboard } from './keyboard';

/** Presses and the wheel, but no movement, in the SGR form that has room for any column. */
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

// The alternate screen, a hidden cursor, no wrapping at the edge, marked pastes, and no arrow keys from the wheel.
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l';
// The wheel's mode goes back to what was saved or, where the terminal can't do that, to the usual one.
const HAND_BACK = `\x1b[m${MOUSE.off}\x1b[?1007h\x1b[?1007r\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
const RESUME_AFTER_MS = 100;

/** Owns the real terminal, and gives it back however the process ends or pauses. */
export class ProcessTerminal implements Terminal {
  readonly platform = process.platform;
  private listener: TerminalListener | undefined;
  private wantsMouse = false;
  private isTakenOver = false;
  private isClosed = false;

  constructor(readonly env: NodeJS.ProcessEnv) {}

  get size(): Terminal['size'] {
    const { columns: width, rows: height } = process.stdout;
    return width && height ? { width, height } : undefined;
  }

  get isReady(): boolean {
    return this.isTakenOver && !isCongested();
  }

  open(listener: TerminalListener): void {
    this.listener = listener;
    const keyboard = new Keyboard((key) => this.press(key));
    process.stdin.on('data', (chunk: Buffer) => keyboard.feed(chunk, listener.isTyping()));
    // The window was closed.
    for (const event of ['end', 'error']) process.stdin.on(event, () => process.exit(0));
    process.stdout.on('resize', () => listener.onRedraw());
    process.on('exit', this.end);
    onExit(this.end);
    if (process.platform !== 'win32')
      process.once('SIGTSTP', this.suspend).on('SIGCONT', () => this.takeOver());
    this.takeOver();
  }

  write(text: string): void {
    if (this.isTakenOver) process.stdout.write(text, () => queueMicrotask(() => this.listener?.onReady()));
  }

  setMouse(isWanted: boolean): void {
    if (isWanted !== this.wantsMouse) this.write(isWanted ? MOUSE.on : MOUSE.off);
    this.wantsMouse = isWanted;
  }

  close(): void {
    this.handBack();
    this.isClosed = true;
    process.stdin.pause();
  }

  private press(key: Key): void {
    if (key.name.endsWith('ctrl+c')) process.exit(0);
    else if (key.name === 'ctrl+l') this.listener?.onRedraw();
    else if (key.name === 'ctrl+z' && process.platform !== 'win32') this.suspend();
    else this.listener?.onKey(key);
  }

  private readonly end = (): void => {
    this.close();
    if (isCongested()) writePastQueue(HAND_BACK);
  };

  private readonly suspend = (): void => {
    this.handBack();
    if (isCongested()) return void process.stdout.write('', this.suspend);
    process.off('SIGTSTP', this.suspend);
    // The whole process group, as the terminal itself would: `npm start` has to stop too.
    process.kill(0, 'SIGTSTP');
    // The timer also fires where no shell is there to stop us, and so no SIGCONT comes.
    setTimeout(() => {
      process.once('SIGTSTP', this.suspend);
      if (!this.isTakenOver) this.takeOver();
    }, RESUME_AFTER_MS);
  };

  private takeOver(): void {
    if (this.isClosed) return;
    process.stdin.setRawMode(false).setRawMode(true);
    waitForWrites(false);
    if (!this.isTakenOver) process.stdout.write(TAKE_OVER + (this.wantsMouse ? MOUSE.on : ''));
    this.isTakenOver = true;
    this.listener?.onRedraw();
  }

  private handBack(): void {
    if (!this.isTakenOver) return;
    this.isTakenOver = false;
    waitForWrites(true);
    process.stdout.write(HAND_BACK);
    process.stdin.setRawMode(false);
  }
}

interface TtyHandle {
  readonly _handle?: { setBlocking?(isBlocking: boolean): void };
}

/**
 * Node waits for every write to a terminal, so on a slow link each frame would hold up the keys. While we don't wait,
 * what the link has not yet taken shows in `isCongested`. Node has no public switch for this.
 */
function waitForWrites(isWaiting: boolean): void {
  (process.stdout as TtyHandle)._handle?.setBlocking?.(isWaiting);
}

function isCongested(): boolean {
  return process.stdout.writableLength > 0;
}

/** Writes at once, for a process that is ending and would never write what it has queued. */
function writePastQueue(text: string): void {
  try {
    writeSync(process.stdout.fd, text);
  } catch {
    // The terminal has gone.
  }
}
