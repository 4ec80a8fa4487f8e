import { sum, times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { type Colour, INKS, mix } from '../pictures/colour';
import { coloursOf } from '../pictures/scenery';
import type { Line, Span } from './line';

/** How brightly the party's light falls on a tile. */
export type Light = 'even' | 'near' | 'middle' | 'far';

export interface Lighting {
  readonly light: Light;
  /** 0, 1 or 2: no two neighbouring stones need look quite the same. */
  readonly wear: number;
  /** How much of the light of torches on the walls reaches it, from 0 to 1. */
  readonly warmth?: number;
}

const GLOOM: Readonly<Record<Light, number>> = { even: 0.2, near: 0, middle: 0.12, far: 0.38 };
const GLOW: Readonly<Record<Light, number>> = { even: 0, near: 0.2, middle: 0.08, far: 0 };
const TORCH_GLOW = 0.24;
const GREYS: Readonly<Record<Light, number>> = { even: 68, near: 68, middle: 48, far: 28 };
const CUBE_STEP = 40;

/** The colours of one tile. */
interface Stone {
  readonly brick: Colour;
  readonly mortar: Colour;
  readonly ground: Colour;
}

export function litStone(
  place: string,
  { light: lighting, wear, warmth = 0 }: Lighting,
  { height }: Size,
): Stone {
  const { wall, floor, light } = coloursOf(place);
  const shaded = (colour: Colour): Colour =>
    mix(mix(colour, light, GLOW[lighting] + TORCH_GLOW * warmth), INKS.black, GLOOM[lighting] + 0.07 * wear);
  return {
    brick: shaded(mix(wall, INKS.white, 0.06)),
    mortar: shaded(mix(wall, INKS.black, height > 1 ? 0.25 : 0.12)),
    ground: shaded(mix(floor, INKS.black, height > 1 ? 0.1 : 0.4)),
  };
}

/** Of 256 colours, all the dark ones are greys. So the walls keep the place's hue, and the light shows on the floor. */
export function coarseStone(place: string, { light, wear }: Lighting): Stone {
  const { coarse } = coloursOf(place);
  return {
    brick: light === 'far' ? coarse : stepUp(coarse),
    mortar: coarse,
    ground: 0x010101 * (GREYS[light] - 10 * wear),
  };
}

/** The next brighter of the 256 colours, in the same hue. */
function stepUp(colour: Colour): Colour {
  return colour + sum([0, 8, 16], (shift) => ((colour >> shift) & 255 ? CUBE_STEP << shift : 0));
}

/** Its joints are hairlines, to its left and below. */
export function flagstone(ground: Colour, { width, height }: Size): Span[][] {
  const fore = mix(ground, INKS.black, 0.45);
  return times(height, (row) => [
    { text: '▏'.padEnd(width, row === height - 1 ? '▁' : ' '), fore, back: ground },
  ]);
}

/** A row of a wall. Where it has several, their joints are staggered. */
export function course({ brick, mortar }: Stone, { width, height }: Size, row: number): Line {
  const joint = height === 1 ? -1 : row % 2 === 0 ? width - 1 : (width >> 1) - 1;
  return [{ text: times(width, (x) => (x === joint ? ' ' : '▀')).join(''), fore: brick, back: mortar }];
}
