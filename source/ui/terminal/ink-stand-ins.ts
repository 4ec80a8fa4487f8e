// The build puts these in the place of Ink's own modules: scripts/stand-ins.js says which takes which.
import { BLANK, type Cell, type Row, rowsOf } from './cells';
import { frames, type Transformer } from './ink-streams';

// Ink gets our version of signal-exit, so that only one is loaded and handles the signals.
export { onExit } from 'signal-exit';

function transformed(text: string, transformers: readonly Transformer[]): readonly Row[] {
  if (transformers.length === 0) return rowsOf(text);
  const lines = text
    .split('\n')
    .map((line, index) => transformers.reduce((styled, transform) => transform(styled, index), line));
  return rowsOf(lines.join('\n'));
}

/** Ink's own output buffer analyses every character of every frame anew. */
export class Output {
  private readonly rows: Cell[][];

  constructor({ width, height }: { width: number; height: number }) {
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
  }

  write(x: number, y: number, text: string, options: { transformers: readonly Transformer[] }): void {
    (options.transformers[0]?.rows ?? transformed(text, options.transformers)).forEach((cells, index) => {
      const row = this.rows[y + index] ?? [];
      const end = Math.min(row.length, x + cells.length);
      for (let column = Math.max(0, x); column < end; column++) row[column] = cells[column - x] ?? BLANK;
    });
  }

  clip(): never {
    throw new Error('`overflow` is not supported: give <Lines> a width and a height');
  }

  get(): { output: string; height: number } {
    frames.emit('frame', this.rows);
    return { output: '', height: this.rows.length };
  }
}

/** Ink must measure text just as the painter does. */
export function widestLine(text: string): number {
  return Math.max(...rowsOf(text).map((row) => row.length));
}

/** Ink's own measuring keeps every text that it has ever seen. */
export function measureText(text: string): { width: number; height: number } {
  return text === '' ? { width: 0, height: 0 } : { width: widestLine(text), height: text.split('\n').length };
}

/** Ink would also ask Yoga for a padding and a border, which no text has. */
export function getMaxWidth(node: { getComputedWidth(): number }): number {
  return node.getComputedWidth();
}

/** Ink need not search for stray escape sequences, since `rowsOf` refuses them. */
export function sanitizeAnsi(text: string): string {
  return text;
}

/** Ink's wrapping is slow to load, and keeps every text for good. */
export function wrapText(text: string, width: number): never {
  throw new Error(`<Text> does not wrap, and ${JSON.stringify(text)} is wider than ${width}: use <Lines>`);
}

/** A full screen has no scrollback for `Static` to write to. */
export function Static(): never {
  throw new Error('<Static> is not supported');
}

/** An error is reported after the terminal has been handed back, so Ink needs no page for it. */
export function ErrorOverview(): null {
  return null;
}
