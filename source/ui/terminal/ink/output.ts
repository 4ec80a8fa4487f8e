import { BLANK, type Cell, type Row, rowsOf } from '../cells';
import { frames, type Transformer } from '../frames';

function transformed(text: string, transformers: readonly Transformer[]): readonly Row[] {
  if (transformers.length === 0) return rowsOf(text);
  const lines = text
    .split('\n')
    .map((line, index) => transformers.reduce((styled, transform) => transform(styled, index), line));
  return rowsOf(lines.join('\n'));
}

/** The build puts this in the place of Ink's own output buffer, which analyses every character of every frame anew. */
export default class Output {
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
