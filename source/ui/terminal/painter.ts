import { remembered } from '../../core/remembered';
import type { Size } from '../../dungeon/level';
import type { Capabilities } from './capabilities';
import { BLANK, type Cell, type Row } from './cells';
import { DEFAULT, nearestColour, REMEMBERED_COLOURS, type TerminalColour } from './colours';
import { widthOf } from './glyphs';
import { hidesForeground, type Pen, PLAIN, switchPen } from './pen';

// prettier-ignore
const ASCII: Readonly<Record<string, string>> = {
  '╭': '+', '╮': '+', '╰': '+', '╯': '+', '├': '+', '─': '-', '━': '=', '│': '|', '█': '#', '■': '#', '□': 'o', '▓': '#', '▒': '=', '░': '-', '▄': '_', '▀': '"',
  '◆': '*', '•': '*', '◇': 'o', '·': '.', '…': '~', '❯': '>', '▸': '>', '←': '<', '→': '>', '↑': '^', '↓': 'v',
  '▲': '^', '▼': 'v', '×': 'x', '–': '-', '—': '-', '▏': '|', '▁': '_',
  '▂': '_', '▃': '_', '▅': '=', '▆': '=', '▇': '#',
};

function isAscii(glyph: string): boolean {
  return glyph <= '~' && glyph.length < 2;
}

const BORDER = /[\u2500-\u259f]/;

function looksAlike(one: Cell, other: Cell): boolean {
  return (
    one === other ||
    (one.glyph === other.glyph &&
      one.fore === other.fore &&
      one.back === other.back &&
      one.effects === other.effects)
  );
}

/** Turns each frame into the fewest bytes that bring the screen from the last frame to this one. */
export class Painter {
  private readonly reduce: (colour: TerminalColour) => TerminalColour;
  private shown: readonly Row[] = [];
  private output = '';
  private pen = PLAIN;
  private x = -1;
  private y = -1;

  constructor(private readonly capabilities: Capabilities) {
    this.reduce = remembered((colour) => nearestColour(colour, capabilities.depth), REMEMBERED_COLOURS);
  }

  /** Clears the screen, so that the next frame is drawn whole. */
  clear(): string {
    [this.shown, this.pen, this.y] = [[], PLAIN, -1];
    return '\x1b[m\x1b[2J';
  }

  paint(frame: readonly Row[], { width, height }: Size): string {
    const rows = frame.slice(0, height);
    this.output = '';
    for (let y = 0; y < Math.max(rows.length, this.shown.length); y++)
      this.paintRow(y, this.shown[y] ?? [], rows[y] ?? [], width);
    this.shown = rows;
    return this.output;
  }

  private paintRow(y: number, before: Row, after: Row, width: number): void {
    const end = Math.min(width, Math.max(before.length, after.length));
    let x = 0;
    while (x < end && looksAlike(before[x] ?? BLANK, after[x] ?? BLANK)) x++;
    if (x === end) return;
    if (before.some(this.hasUnsureWidth) || after.some(this.hasUnsureWidth))
      return this.repaintRow(y, after.slice(0, width));
    for (; x < end; x++) {
      const was = before[x] ?? BLANK;
      const cell = after[x] ?? BLANK;
      if (looksAlike(was, cell)) continue;
      const shown = this.asShown(cell);
      if (looksAlike(this.asShown(was), shown)) continue;
      this.moveTo(x, y);
      this.put(shown);
    }
  }

  /** Words flow at the terminal's own widths, so that no letter is lost. Columns and borders are put in place. */
  private repaintRow(y: number, row: Row): void {
    this.moveTo(0, y);
    this.output += `${switchPen(this.pen, PLAIN)}\x1b[K`;
    this.pen = PLAIN;
    let mayBeMisaligned = false;
    row.forEach((cell, x) => {
      if (cell.glyph === '' || (cell === BLANK && (row[x + 1] ?? BLANK) === BLANK)) return;
      if (cell === BLANK && (this.x !== x || BORDER.test(row[x + 1]?.glyph ?? ''))) return;
      if (mayBeMisaligned && (this.x !== x || BORDER.test(cell.glyph)))
        [this.y, mayBeMisaligned] = [-1, false];
      this.moveTo(x, y);
      this.put(this.asShown(cell));
      while (row[this.x]?.glyph === '') this.x++;
      mayBeMisaligned ||= this.hasUnsureWidth(cell);
    });
    this.y = -1;
  }

  private asShown(cell: Cell): Cell {
    const { depth, unicode } = this.capabilities;
    const fore = depth === 24 ? cell.fore : this.reduce(cell.fore);
    const back = depth === 24 ? cell.back : this.reduce(cell.back);
    // Two pixels of one colour need no foreground, and a third of the bytes.
    if (fore === back && back !== DEFAULT && cell.glyph === '▀' && cell.effects === 0)
      return { glyph: ' ', fore: DEFAULT, back, effects: 0 };
    if (unicode && fore === cell.fore && back === cell.back) return cell;
    return { glyph: unicode ? cell.glyph : this.withoutSigns(cell.glyph), fore, back, effects: cell.effects };
  }

  private withoutSigns(glyph: string): string {
    return (
      ASCII[glyph] ?? (isAscii(glyph) || this.capabilities.keepsLetters ? glyph : '?'.repeat(widthOf(glyph)))
    );
  }

  /** Terminals disagree on the width of emoji and conjuncts, and one that draws signs wide may do so with é or Ж. */
  private readonly hasUnsureWidth = ({ glyph }: Cell): boolean =>
    glyph.length !== 1 || (!this.capabilities.unicode && !isAscii(this.withoutSigns(glyph)));

  private moveTo(x: number, y: number): void {
    const gap = this.y === y ? x - this.x : -1;
    if (gap !== 0) this.output += gap > 0 ? `\x1b[${gap > 1 ? gap : ''}C` : `\x1b[${y + 1};${x + 1}H`;
    this.x = x;
    this.y = y;
  }

  private put(cell: Cell): void {
    const { fore, effects } = this.pen;
    const isPlainSpace = cell.glyph === ' ' && hidesForeground(cell) && hidesForeground(this.pen);
    const pen: Pen = isPlainSpace ? { fore, back: cell.back, effects } : cell;
    this.output += switchPen(this.pen, pen) + cell.glyph;
    this.pen = pen;
    this.x++;
  }
}
