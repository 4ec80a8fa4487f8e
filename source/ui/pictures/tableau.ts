import type { Size } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import type { Canvas } from './canvas';
import { type Sprite, SPRITE_SIZE } from './sprites';
import { drawStage, type Figure, scaleFor } from './stage';

/** A still scene: two sides that face each other, each from the middle outwards. Those who don't fit stay out. */
export interface Tableau {
  readonly place: string;
  readonly left?: readonly Sprite[];
  readonly middle?: Sprite;
  readonly right?: readonly Sprite[];
  /** Above their heads. */
  readonly lettering?: Sprite;
}

/** Figures grow only while a row holds this many. */
const FIGURES = 6;
const FEWEST_ROWS = SPRITE_SIZE / 2;

/** How many of the spare rows a tableau can put to use; none if it would not fit. */
export function rowsForTableau(
  { width, height }: Size,
  { lettering }: Pick<Tableau, 'lettering'> = {},
): number {
  const above = Math.ceil((lettering?.image.height ?? 0) / 2);
  const most = (above + 11) * scaleFor(width, height, FIGURES);
  return height < FEWEST_ROWS + above ? 0 : Math.min(height, most);
}

export function drawTableau(tableau: Tableau, { width, height }: Size, depth: Depth): Canvas {
  const { place, left = [], middle, right = [], lettering } = tableau;
  const above = lettering?.image.height ?? 0;
  const scale = scaleFor(width, Math.floor((height * SPRITE_SIZE) / (SPRITE_SIZE + above)), FIGURES);
  const size = SPRITE_SIZE * scale;
  const gap = middle ? (middle.image.width * scale) / 2 : scale;
  const room = width / 2 - gap;
  const count = Math.min(Math.max(left.length, right.length), Math.floor(room / (size - scale)));
  const stride = Math.min(room / count, 1.4 * size);
  const side = (sprites: readonly Sprite[], outwards: number): Figure[] =>
    sprites.slice(0, count).map((sprite, rank) => ({
      id: '',
      sprite,
      x: Math.round(width / 2 + outwards * (gap + stride * (rank + 0.5))),
      facing: outwards < 0 ? 'right' : 'left',
    }));
  const figures = [
    ...side(left, -1),
    ...side(right, 1),
    ...(middle ? [{ id: '', sprite: middle, x: width >> 1 }] : []),
  ];
  const canvas = drawStage({ place, width, height: 2 * height, scale, depth }, figures);
  if (!lettering) return canvas;
  const top = Math.max(1, Math.floor((2 * height - size - (above + 2) * scale) / 3));
  return canvas.draw(lettering.image, (width - lettering.image.width * scale) >> 1, top, { scale });
}
