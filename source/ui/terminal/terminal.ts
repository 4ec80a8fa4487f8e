import { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import { onExit } from 'signal-exit';
import type { Size } from '../../dungeon/level';
import { type Capabilities, SMALLEST } from './capabilities';
import type { Row } from './cells';
import { frames } from './ink-streams';
import { type Key, Keyboard, MOUSE } from './keyboard';
import { Painter } from './painter';

// The alternate screen, a hidden cursor, no wrapping at the edge, marked pastes, and no arrow keys from the wheel.
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l';
// The wheel's mode goes back to what was saved or, where the terminal can't do that, to the usual one.
const HAND_BACK = `\x1b[m${MOUSE.off}\x1b[?1007h\x1b[?1007r\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
/** A frame of more bytes than this may arrive in parts, so the terminal is asked to show it in one go. */
const LARGE_FRAME = 1000;
const RESUME_AFTER_MS = 100;

interface TerminalListener {
  onKey(key: Key): void;
  onResize(size: Size): void;
  isTyping(): boolean;
}

/** Owns the real terminal, and gives it back however the process ends or pauses. */
export class Terminal {
  private painter: Painter;
  private frame: readonly Row[] = [];
  private wantsMouse = false;
  private isTakenOver = false;
  private isClosed = false;
  private isPaintDue = false;

  constructor(
    capabilities: Capabilities,
    private readonly listener: TerminalListener,
  ) {
    this.painter = new Painter(capabilities);
  }

  get size(): Size {
    return {
      width: process.stdout.columns || SMALLEST.width,
      height: process.stdout.rows || SMALLEST.height,
    };
  }

  /** Ink's standard output: it tells the width, and the frames come by another way. */
  get inkOutput(): NodeJS.WriteStream {
    const write = (_text: string, written?: () => void): boolean => {
      written?.();
      return true;
    };
    const columns = (): number => Math.max(SMALLEST.width, this.size.width);
    return Object.defineProperties(new EventEmitter(), {
      write: { value: write },
      columns: { get: columns },
    }) as NodeJS.WriteStream;
  }

  open(): void {
    const keyboard = new Keyboard((key) => this.press(key));
    process.stdin.on('data', (chunk: Buffer) => keyboard.feed(chunk, this.listener.isTyping()));
    // The window was closed.
    for (const event of ['end', 'error']) process.stdin.on(event, () => process.exit(0));
    frames.on('frame', (frame) => this.show(frame));
    process.stdout.on('resize', () => this.redraw());
    process.on('exit', this.end);
    onExit(this.end);
    if (process.platform !== 'win32')
      process.once('SIGTSTP', this.suspend).on('SIGCONT', () => this.takeOver());
    this.takeOver();
  }

  setMouse(isWanted: boolean): void {
    if (this.isTakenOver && isWanted !== this.wantsMouse) this.write(isWanted ? MOUSE.on : MOUSE.off);
    this.wantsMouse = isWanted;
  }

  setCapabilities(capabilities: Capabilities): void {
    this.painter = new Painter(capabilities);
    this.redraw();
  }

  close(): void {
    this.handBack();
    this.isClosed = true;
    process.stdin.pause();
  }

  private press(key: Key): void {
    if (key.name.endsWith('ctrl+c')) process.exit(0);
    else if (key.name === 'ctrl+l') this.redraw();
    else if (key.name === 'ctrl+z' && process.platform !== 'win32') this.suspend();
    else this.listener.onKey(key);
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
    if (!this.isTakenOver) this.write(TAKE_OVER + (this.wantsMouse ? MOUSE.on : ''));
    this.isTakenOver = true;
    this.redraw();
  }

  private handBack(): void {
    if (!this.isTakenOver) return;
    this.isTakenOver = false;
    waitForWrites(true);
    process.stdout.write(HAND_BACK);
    process.stdin.setRawMode(false);
  }

  private redraw(): void {
    if (!this.isTakenOver) return;
    this.write(this.painter.clear());
    this.listener.onResize(this.size);
    this.show(this.frame);
  }

  /** Of the frames that come while the link is busy, only the last is painted. An empty frame means a screen is loading. */
  private show(frame: readonly Row[]): void {
    if (frame.length === 0) return;
    this.frame = frame;
    this.isPaintDue = true;
    this.paint();
  }

  private readonly paint = (): void => {
    if (!this.isPaintDue || (this.isTakenOver && isCongested())) return;
    this.isPaintDue = false;
    const bytes = this.isTakenOver ? this.painter.paint(this.frame, this.size) : '';
    if (bytes !== '') this.write(bytes.length > LARGE_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  };

  private write(text: string): void {
    process.stdout.write(text, () => queueMicrotask(this.paint));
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
