/** Bits of colour: none, 16 colours, 256, or RGB. */
export type Depth = 1 | 4 | 8 | 24;

/** 0xRRGGBB, or one of the terminal's own: `DEFAULT`, or an `indexed` one. */
export type TerminalColour = number;

export const DEFAULT: TerminalColour = -1;

/** More than any one scene has. */
export const REMEMBERED_COLOURS = 8000;

const INDEXED = 0x1000000;
const CUBE = [0, 95, 135, 175, 215, 255];
// prettier-ignore
const SIXTEEN = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
  0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const PALETTE = [
  ...SIXTEEN,
  ...CUBE.flatMap((red) => CUBE.flatMap((green) => CUBE.map((blue) => rgb(red, green, blue)))),
  ...Array.from({ length: 24 }, (_, step) => 0x010101 * (8 + 10 * step)),
];

export function rgb(red: number, green: number, blue: number): TerminalColour {
  return (red << 16) | (green << 8) | blue;
}

export function indexed(index: number): TerminalColour {
  return INDEXED + index;
}

function distance(one: TerminalColour, other: TerminalColour): number {
  const gap = (shift: number): number => (((one >> shift) & 255) - ((other >> shift) & 255)) ** 2;
  return 3 * gap(16) + 4 * gap(8) + 2 * gap(0);
}

/**
 * The nearest colour that the terminal has. Of 256, the first 16 are left out, because themes change them.
 * (ansi-styles and color-convert take the palette's steps to be even, and so turn every dark colour bright.)
 */
export function nearestColour(colour: TerminalColour, depth: Depth): TerminalColour {
  if (depth === 1) return DEFAULT;
  const [first, end] = depth === 4 ? [0, 16] : [16, 256];
  if (depth === 24 || colour === DEFAULT || (colour >= INDEXED && colour < indexed(end))) return colour;
  const wanted = PALETTE[colour - INDEXED] ?? colour;
  const distances = PALETTE.slice(first, end).map((candidate) => distance(wanted, candidate));
  return indexed(first + distances.indexOf(Math.min(...distances)));
}

/** The SGR parameters for a foreground (base 30) or a background (base 40). */
export function colourCode(colour: TerminalColour, base: 30 | 40): string {
  if (colour === DEFAULT) return `${base + 9}`;
  if (colour < INDEXED) return [base + 8, 2, colour >> 16, (colour >> 8) & 255, colour & 255].join(';');
  const index = colour - INDEXED;
  return index < 16 ? `${base + (index < 8 ? index : 52 + index)}` : `${base + 8};5;${index}`;
}
