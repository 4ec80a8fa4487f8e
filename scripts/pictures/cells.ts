import type { IBufferCell, Terminal } from '@xterm/headless';
import { type Colour, mix } from '../../source/ui/graphics/colour';

export const BACK = 0x16181d;
const FORE = 0xd7dae0;
const NAMED = [BACK, 0xf06c6c, 0x7ecb72, 0xe8c15a, 0x6aa9f4, 0xcf87e8, 0x56c5d0, FORE];

/** How much of a cell's upper and lower half each block fills. As pixels, they tile in any font. */
const BLOCKS: Record<string, number[] | undefined> = {
  '█': [1, 1],
  '▀': [1, 0],
  '▄': [0, 1],
  '▓': [0.75, 0.75],
  '▒': [0.5, 0.5],
  '░': [0.25, 0.25],
};

/** Two square pixels, one above the other, and a glyph over them. */
export interface Cell {
  pixels: Colour[];
  glyph: string;
  ink: Colour;
  isBold: boolean;
}

/** One of a terminal's 256: the named ones twice, a cube of six levels, and the greys. */
function fromPalette(index: number): Colour {
  if (index < 16) return NAMED[index % 8];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (place: number) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

function colourOf(value: number, isRgb: boolean, usual: Colour): Colour {
  if (isRgb) return value;
  return value < 0 ? usual : fromPalette(value);
}

function read(cell: IBufferCell): Cell {
  const colours = [
    colourOf(cell.getFgColor(), cell.isFgRGB(), FORE),
    colourOf(cell.getBgColor(), cell.isBgRGB(), BACK),
  ];
  const [fore, back] = cell.isInverse() ? colours.toReversed() : colours;
  const ink = mix(back, fore, cell.isDim() ? 0.55 : 1);
  const block = BLOCKS[cell.getChars()];
  return {
    pixels: (block ?? [0, 0]).map((share) => mix(back, ink, share)),
    glyph: block ? '' : cell.getChars().trim(),
    ink,
    isBold: cell.isBold() !== 0,
  };
}

export function cellsOf({ buffer, cols, rows }: Terminal): Cell[][] {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) =>
      read(buffer.active.getLine(y)?.getCell(x) ?? buffer.active.getNullCell()),
    ),
  );
}
