import type { Size } from '../../dungeon/level';
import { BLANK, type Cell, cellsOf, switchTo } from './cells';
import { asAscii, isNarrow } from './glyphs';

/** Turns each frame into the fewest bytes that bring the screen from the last frame to this one. */
export class Painter {
  private shown: readonly string[] = [];
  private output = '';
  private style = '';
  private cursor = { x: -1, y: -1 };

  constructor(private readonly unicode: boolean) {}

  /** After this, the next frame is drawn whole. */
  clear(): string {
    [this.shown, this.style, this.cursor] = [[], '', { x: -1, y: -1 }];
    return '\x1b[m\x1b[2J';
  }

  paint(frame: string, { width, height }: Size): string {
    const rows = frame.split('\n').slice(0, height);
    this.output = '';
    for (let y = 0; y < Math.max(rows.length, this.shown.length); y++) {
      const [before = '', after = ''] = [this.shown[y], rows[y]];
      if (before !== after) this.paintRow(y, cellsOf(before), cellsOf(after), width);
    }
    this.shown = rows;
    return this.output;
  }

  private paintRow(y: number, before: readonly Cell[], after: readonly Cell[], width: number): void {
    // Terminals disagree on the width of emoji and the like, so a row that holds any is drawn afresh.
    const isUnsure = [before, after].some((cells) => cells.some(({ glyph }) => !isNarrow(glyph)));
    if (isUnsure) this.put(0, y, { glyph: '\x1b[K', style: '' });
    const old = isUnsure ? [] : before;
    for (let x = 0; x < Math.min(width, Math.max(old.length, after.length)); x++) {
      const [was = BLANK, cell = BLANK] = [old[x], after[x]];
      const isSame = was.glyph === cell.glyph && was.style === cell.style && after[x - 1]?.glyph !== '';
      if (!isSame && cell.glyph !== '')
        this.put(x, y, this.unicode ? cell : { ...cell, glyph: asAscii(cell.glyph) });
    }
  }

  private put(x: number, y: number, { glyph, style }: Cell): void {
    const gap = this.cursor.y === y ? x - this.cursor.x : -1;
    if (gap !== 0) this.output += gap > 0 ? `\x1b[${gap}C` : `\x1b[${y + 1};${x + 1}H`;
    if (style !== this.style) this.output += switchTo((this.style = style));
    this.output += glyph;
    this.cursor = glyph.length === 1 && isNarrow(glyph) ? { x: x + 1, y } : { x: -1, y: -1 };
  }
}
