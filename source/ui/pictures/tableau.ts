import { clamp } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { AT_REST } from '../motion/frame';
import type { Depth } from '../terminal/colours';
import type { Canvas } from './canvas';
import { groundOf } from './scenery';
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
const MOST_ROWS = 13;

/** How many of the spare rows a tableau can put to use; none if it would not fit. */
export function rowsForTableau(
  { width, height }: Size,
  { lettering }: Pick<Tableau, 'lettering'> = {},
): number {
  const above = Math.ceil((lettering?.image.height ?? 0) / 2);
  const most = (above + MOST_ROWS) * scaleFor(width, height, FIGURES);
  return height < FEWEST_ROWS + above ? 0 : Math.min(height, most);
}

export function drawTableau(tableau: Tableau, { width, height }: Size, depth: Depth): Canvas {
  const { place, left = [], middle, right = [], lettering } = tableau;
  const above = lettering?.image.height ?? 0;
  const scale = scaleFor(width, Math.floor((height * SPRITE_SIZE) / (SPRITE_SIZE + above)), FIGURES);
  const size = SPRITE_SIZE * scale;
  const gap = middle ? middle.image.width * scale : 2 * scale;
  const most = Math.floor((width - gap) / 2 / (size - scale));
  const [west, east] = [left.slice(0, most), right.slice(0, most)];
  const stride = Math.min((width - gap) / Math.max(1, west.length + east.length), 1.4 * size);
  // Where the sides are uneven, it is the whole group that stands in the middle.
  const centre = (width + stride * (west.length - east.length)) / 2;
  const side = (sprites: readonly Sprite[], outwards: number): Figure[] =>
    sprites.map((sprite, rank) => ({
      id: '',
      sprite,
      x: Math.round(centre + outwards * (gap / 2 + stride * (rank + 0.5))),
      facing: outwards < 0 ? 'right' : 'left',
    }));
  const figures = [
    ...side(west, -1),
    ...side(east, 1),
    ...(middle ? [{ id: '', sprite: middle, x: Math.round(centre) }] : []),
  ];
  const setting = { place, width, height: 2 * height, scale, depth };
  if (!lettering) return drawStage(setting, figures);
  const top = Math.max(
    Number(2 * height > size + above * scale),
    Math.floor((2 * height - size - (above + 2) * scale) / 3),
  );
  const band = { left: 0, top, right: width, bottom: top + (above + 1) * scale };
  // Where room is short, they step down to the picture's edge, clear of the lettering.
  const ground = groundOf(setting);
  const pose = { lift: -clamp(top + above * scale + size - ground, 0, setting.height - ground) / scale };
  const clear = figures.map((figure) => ({ ...figure, pose }));
  return drawStage(setting, clear, AT_REST, [band]).draw(
    lettering.image,
    (width - lettering.image.width * scale) >> 1,
    top,
    { scale },
  );
}
