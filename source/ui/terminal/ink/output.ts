import { BLANK, type Cell, cellsOf, textOf } from '../cells';

type Transformer = (line: string, index: number) => string;

/**
 * The build puts this in the place of Ink's own output buffer, which analyses every character of every
 * frame anew. It does not clip: no component here uses `overflow`.
 */
export default class Output {
  private readonly rows: Cell[][];

  constructor({ width, height }: { width: number; height: number }) {
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { transformers: readonly Transformer[] },
  ): void {
    text.split('\n').forEach((line, index) => {
      const row = this.rows[y + index];
      if (!row) return;
      let column = x;
      for (const cell of cellsOf(
        transformers.reduce((styled, transform) => transform(styled, index), line),
      )) {
        if (column < row.length) row[column++] = cell;
      }
    });
  }

  get(): { output: string; height: number } {
    return { output: this.rows.map(textOf).join('\n'), height: this.rows.length };
  }
}
