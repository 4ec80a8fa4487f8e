import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal as Xterm } from '@xterm/xterm';
import { clamp } from '../../core/lists';
import type { Terminal, TerminalListener } from '../host';
import { listenForKeys } from './keyboard';
import { process } from './node-forms';

type Size = NonNullable<Terminal['size']>;

/** The usual red, green and blue are too dark to read on this background. */
const THEME = {
  background: '#121212',
  foreground: '#dddddd',
  red: '#f0524f',
  green: '#62b83c',
  blue: '#5c8fe0',
};
const FONT_PIXELS = { most: 18, least: 3, step: 0.5 };
/** A phone held upright has room for more rows than any screen can use. */
const MOST_ROWS_PER_COLUMN = 0.45;
/** The alternate screen, which a resize doesn't reflow, a hidden cursor, and no wrapping at the edge. */
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const CLIPBOARD_SEQUENCE = 52;

/**
 * A font's blocks leave seams between the rows. So they are marked by the overline and the strike, which the game
 * doesn't use, and page.html paints the half of the cell that each mark stands for.
 */
const BLOCK_MARKS: Readonly<Record<string, string>> = { '▀': '53', '▄': '9', '█': '53;9' };

function withMarkedBlocks(text: string): string {
  return text.replace(/([▀▄█])\1*/g, (run, block: string) => `\x1b[${BLOCK_MARKS[block]}m${run}\x1b[55;29m`);
}

/** xterm.js, filling an element with letters as large as leave room for the smallest screen. */
export class PageTerminal implements Terminal {
  readonly env = process.env;
  readonly platform = process.platform;
  isReady = true;
  private readonly xterm = new Xterm({
    allowProposedApi: true,
    scrollback: 0,
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace',
    theme: THEME,
  });
  private readonly fitter = new FitAddon();
  private listener: TerminalListener | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly smallest: Size,
  ) {
    const { xterm } = this;
    xterm.loadAddon(this.fitter);
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = '11';
    xterm.parser.registerOscHandler(CLIPBOARD_SEQUENCE, (body) => {
      const text = Buffer.from(body.replace(/^.*;/, ''), 'base64').toString();
      // Where the browser refuses, the text is on the screen to be selected.
      navigator.clipboard?.writeText(text).catch(() => undefined);
      return true;
    });
    element.replaceChildren();
    xterm.open(element);
    this.fit();
  }

  get size(): Size {
    return { width: this.xterm.cols, height: this.xterm.rows };
  }

  open(listener: TerminalListener): void {
    const { xterm } = this;
    this.listener = listener;
    listenForKeys(xterm, (key) => listener.onKey(key));
    addEventListener('click', () => xterm.focus());
    new ResizeObserver(() => this.fit()).observe(this.element);
    xterm.onResize(() => listener.onRedraw());
    this.write(TAKE_OVER);
    xterm.focus();
  }

  write(text: string): void {
    this.isReady = false;
    this.xterm.write(withMarkedBlocks(text), () => {
      // A phone's keyboard would cover the game, so it comes up only for a field.
      (this.xterm.textarea as HTMLElement).inputMode = this.listener?.isTyping() ? 'text' : 'none';
      this.isReady = true;
      this.listener?.onReady();
    });
  }

  close(): void {
    this.xterm.dispose();
  }

  private fit(): void {
    const { xterm, smallest } = this;
    // While the handout is printed, the terminal is hidden.
    if (this.element.clientWidth === 0) return;
    let room = { cols: 0, rows: 0 };
    for (let pixels = FONT_PIXELS.most; pixels >= FONT_PIXELS.least; pixels -= FONT_PIXELS.step) {
      xterm.options.fontSize = pixels;
      room = this.fitter.proposeDimensions() ?? room;
      if (room.cols >= smallest.width && room.rows >= smallest.height) break;
    }
    const columns = Math.max(room.cols, smallest.width);
    xterm.resize(columns, clamp(room.rows, smallest.height, Math.floor(columns * MOST_ROWS_PER_COLUMN)));
  }
}
