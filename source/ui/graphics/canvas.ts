import { clamp, times } from '../../core/lists';
import { CLEAR } from '../../core/picture';
import { type Colour, COLOURS, fromHex, mix, type Palette } from './colour';
import { cut, type Line, lineWidth, type Span } from './line';

interface DrawOptions {
  readonly scale?: number;
  readonly isMirrored?: boolean;
  /** Changes each pixel, given its place in the sprite. CLEAR leaves it out. */
  readonly filter?: (colour: Colour, x: number, y: number) => Colour;
}

interface Label {
  readonly text: string;
  readonly fore: Colour;
}

/** Pixels, two to a cell, with words laid over them. Whatever falls outside is left out. */
export class Canvas {
  private readonly labels = new Map<number, Label>();
  private shown: readonly Line[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly pixels: Int32Array = new Int32Array(width * height).fill(CLEAR),
  ) {}

  /** A canvas from rows of letters. Letters that the palette lacks are clear. */
  static of(rows: readonly string[], palette: Palette): Canvas {
    const canvas = new Canvas(Math.max(0, ...rows.map((row) => row.length)), rows.length);
    return canvas.shade((_, x, y) => {
      const hex = palette[rows[y]?.[x] ?? ''];
      return hex?.startsWith('#') ? fromHex(hex) : CLEAR;
    });
  }

  copy(): Canvas {
    return new Canvas(this.width, this.height, this.pixels.slice());
  }

  at(x: number, y: number): Colour {
    return x >= 0 && x < this.width ? (this.pixels[y * this.width + x] ?? CLEAR) : CLEAR;
  }

  /** Gives each pixel of a rectangle, or of the whole, a new colour. */
  shade(
    colourAt: (old: Colour, x: number, y: number) => Colour,
    left: number = 0,
    top: number = 0,
    width: number = this.width,
    height: number = this.height,
  ): this {
    const [right, bottom] = [Math.min(this.width, left + width), Math.min(this.height, top + height)];
    for (let y = Math.max(0, top); y < bottom; y++)
      for (let x = Math.max(0, left); x < right; x++)
        this.pixels[y * this.width + x] = colourAt(this.at(x, y), x, y);
    return this;
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number = width): this {
    const left = Math.round(x);
    const top = Math.round(y);
    for (let row = Math.max(0, top); row < Math.min(this.height, top + height); row++)
      for (let column = Math.max(0, left); column < Math.min(this.width, left + width); column++)
        this.pixels[row * this.width + column] = colour;
    return this;
  }

  draw(sprite: Canvas, x: number, y: number, { scale = 1, isMirrored, filter }: DrawOptions = {}): this {
    const left = Math.round(x);
    const top = Math.round(y);
    for (let row = 0; row < sprite.height; row++) {
      for (let across = 0; across < sprite.width; across++) {
        const column = isMirrored ? sprite.width - 1 - across : across;
        const drawn = sprite.at(column, row);
        const colour = filter && drawn !== CLEAR ? filter(drawn, column, row) : drawn;
        if (colour !== CLEAR) this.fill(colour, left + across * scale, top + row * scale, scale);
      }
    }
    return this;
  }

  /** Centres words on a pixel, and moves them in from the edges if they would not fit. */
  write(words: string, x: number, y: number, fore: Colour): this {
    const text = cut(words, this.width);
    const width = lineWidth([text]);
    const column = clamp(Math.round(x - width / 2), 0, this.width - width);
    const row = clamp(Math.floor(y / 2), 0, this.rows - 1);
    if (width > 0) this.labels.set(row * this.width + column, { text, fore });
    return this;
  }

  get rows(): number {
    return Math.ceil(this.height / 2);
  }

  get lines(): Line[] {
    return times(this.rows, (row) => this.lineAt(row));
  }

  /** A line that looks as in the last frame is the very same object, and so costs nothing to draw. */
  linesAfter(last: Canvas | undefined): readonly Line[] {
    const kept = (row: number): Line | undefined =>
      last && this.looksLike(last, row) ? last.shown[row] : undefined;
    return (this.shown = times(this.rows, (row) => kept(row) ?? this.lineAt(row)));
  }

  private looksLike(other: Canvas, row: number): boolean {
    const { width } = this;
    const labelled = [...this.labels.keys(), ...other.labels.keys()];
    if (other.width !== width || labelled.some((place) => Math.floor(place / width) === row)) return false;
    for (let index = 2 * row * width; index < 2 * (row + 1) * width; index++)
      if (this.pixels[index] !== other.pixels[index]) return false;
    return true;
  }

  private lineAt(row: number): Line {
    const spans: Span[] = [];
    for (let x = 0; x < this.width;) {
      const top = this.at(x, 2 * row);
      const bottom = this.at(x, 2 * row + 1);
      const label = this.labels.get(row * this.width + x);
      let length = label ? lineWidth([label.text]) : 1;
      while (!label && this.continues(x + length, row, top, bottom)) length++;
      spans.push(
        label
          ? { ...label, tone: 'strong', back: mix(Math.max(top, COLOURS.black), COLOURS.black, 0.75) }
          : cells(top, bottom, length),
      );
      x += length;
    }
    return spans;
  }

  private continues(x: number, row: number, top: Colour, bottom: Colour): boolean {
    const isAlike = x < this.width && this.at(x, 2 * row) === top && this.at(x, 2 * row + 1) === bottom;
    return isAlike && !this.labels.has(row * this.width + x);
  }
}

function cells(top: Colour, bottom: Colour, length: number): Span {
  const back = bottom === CLEAR ? undefined : bottom;
  if (top === bottom) return { text: ' '.repeat(length), back };
  return top === CLEAR
    ? { text: '▄'.repeat(length), fore: bottom }
    : { text: '▀'.repeat(length), fore: top, back };
}
