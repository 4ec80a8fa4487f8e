/** 0xRRGGBB, or CLEAR. */
export type Colour = number;

/** The colours of effects and of words on a picture, which is dark in every theme. */
export const COLOURS = {
  black: 0x000000,
  white: 0xffffff,
  harm: 0xff5f5f,
  heal: 0x87ff5f,
  gold: 0xffd75f,
  steel: 0xafd7ff,
  charm: 0xff87d7,
  a: 0x5fd7ff,
  b: 0xd787ff,
} as const;

export type Palette = Readonly<Record<string, string>>;

export function fromHex(hex: string): Colour {
  return parseInt(hex.slice(1), 16);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** How light a colour looks, from 0 to 1. */
export function lightnessOf(colour: Colour): number {
  return (0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255)) / 255;
}

/** A colour turned to stone: a grey of like lightness. */
export function stony(colour: Colour): Colour {
  return mix(0x4a4a50, 0xd0d0d0, lightnessOf(colour));
}

/** A number from 0 to 1 that looks random, but is always the same for one place. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(x + 1, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16) / 0x10000;
}
