import { EventEmitter } from 'node:events';
import type { Size } from '../../dungeon/level';
import type { Terminal, TerminalListener } from '../../host/host';
import { type Capabilities, SMALLEST } from './capabilities';
import type { Row } from './cells';
import { frames } from './ink-streams';
import { Painter } from './painter';

/** A frame of more bytes than this may arrive in parts, so the terminal is asked to show it in one go. */
const LARGE_FRAME = 1000;

interface MonitorListener extends Pick<TerminalListener, 'onKey' | 'isTyping'> {
  onResize(size: Size): void;
}

/** Keeps a terminal showing Ink's latest frame. */
export class Monitor {
  private painter: Painter;
  private frame: readonly Row[] = [];
  private isPaintDue = false;

  constructor(
    private readonly terminal: Terminal,
    capabilities: Capabilities,
    private readonly listener: MonitorListener,
  ) {
    this.painter = new Painter(capabilities);
  }

  get size(): Size {
    return this.terminal.size ?? SMALLEST;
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
    frames.on('frame', (frame) => this.show(frame));
    this.terminal.open({ ...this.listener, onRedraw: () => this.redraw(), onReady: () => this.paint() });
  }

  setCapabilities(capabilities: Capabilities): void {
    this.painter = new Painter(capabilities);
    this.redraw();
  }

  private redraw(): void {
    this.terminal.write(this.painter.clear());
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

  private paint(): void {
    if (!this.isPaintDue || !this.terminal.isReady) return;
    this.isPaintDue = false;
    const bytes = this.painter.paint(this.frame, this.size);
    if (bytes !== '')
      this.terminal.write(bytes.length > LARGE_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  }
}
