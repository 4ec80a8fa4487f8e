import type { Fighter, Teams } from '../../arena/species';
import { clamp } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import type { Canvas } from './canvas';
import { AT_REST } from './motion/animation';
import { groundOf } from './scenery';
import { creatureSprite, prop, type Sprite, SPRITE_SIZE, spriteOf, type SpriteSheet } from './sprites';
import { drawStage, type Figure, scaleFor } from './stage';

/** A still scene: two sides that face each other, each from the middle outwards. Those who don't fit stay out. */
export interface Illustration {
  readonly place: string;
  readonly left?: readonly Sprite[];
  readonly middle?: Sprite;
  readonly right?: readonly Sprite[];
  /** A logo or a headline, above the figures' heads. */
  readonly lettering?: Sprite;
}

/** Figures grow only while this many fit in a row. */
const FIGURES = 6;
const FEWEST_ROWS = SPRITE_SIZE / 2;
const MOST_ROWS = 13;

/** How many of the spare rows an illustration can put to use; none if it would not fit. */
export function rowsForIllustration(
  { width, height }: Size,
  { lettering }: Pick<Illustration, 'lettering'> = {},
): number {
  const above = Math.ceil((lettering?.image.height ?? 0) / 2);
  const most = (above + MOST_ROWS) * scaleFor(width, height, FIGURES);
  return height < FEWEST_ROWS + above ? 0 : Math.min(height, most);
}

export function drawIllustration(illustration: Illustration, { width, height }: Size, depth: Depth): Canvas {
  const { place, left = [], middle, right = [], lettering } = illustration;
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
      sprite,
      x: Math.round(centre + outwards * (gap / 2 + stride * (rank + 0.5))),
      facing: outwards < 0 ? 'right' : 'left',
    }));
  const figures = [
    ...side(west, -1),
    ...side(east, 1),
    ...(middle ? [{ sprite: middle, x: Math.round(centre) }] : []),
  ];
  const setting = { place, width, height: 2 * height, scale, depth };
  if (!lettering) return drawStage(setting, figures);
  const top = Math.max(
    Number(2 * height > size + above * scale),
    Math.floor((2 * height - size - (above + 2) * scale) / 3),
  );
  const band = { left: 0, top, right: width, bottom: top + (above + 1) * scale };
  // Where room is short, the figures step down to the picture's edge, clear of the lettering.
  const ground = groundOf(setting);
  const pose = { lift: -clamp(top + above * scale + size - ground, 0, setting.height - ground) / scale };
  const clear = figures.map((figure) => ({ ...figure, pose }));
  const start = (width - lettering.image.width * scale) >> 1;
  return drawStage(setting, clear, AT_REST, [band]).draw(lettering.image, start, top, { scale });
}

/** No window has room for more figures on one side. */
const MOST_FIGURES = 10;

function spritesOf(sheet: SpriteSheet, ids: string): Sprite[] {
  return ids.split(' ').map((id) => spriteOf(sheet, id));
}

const heroes = (): Sprite[] => spritesOf('heroes', 'fighter mage ranger rogue healer');

function inArena(left: string, middle: string, right: string): Illustration {
  const side = (ids: string): Sprite[] => spritesOf('creatures', ids);
  return { place: 'arena', left: side(left), middle: prop(middle), right: side(right) };
}

/** The pictures that a menu, a question or a page can ask for by name. */
export const ILLUSTRATIONS = {
  title(): Illustration {
    const right = spritesOf('creatures', 'vampire medusa barbarian blue-men harry-potter');
    return { place: 'dungeon', left: heroes(), right, lettering: prop('logo') };
  },
  dungeon(): Illustration {
    const right = spritesOf('monsters', 'skeleton goblin ogre wraith spider');
    return { place: 'cellars', left: heroes(), middle: prop('gate'), right };
  },
  camp: () => rowIllustration('garden', spritesOf('heroes', 'monk bard rogue healer'), 'camp'),
  arena: () => inArena('barbarian vampire blue-men', 'trophy', 'medusa harry-potter'),
  odds: () => inArena('barbarian vampire blue-men', 'dice', 'medusa harry-potter'),
  draft: () => inArena('minotaur huntress hydra', 'shop', 'unicorn scorpion treant'),
  fame: () => rowIllustration('hall', heroes(), 'trophy'),
};

/** Each team on its side, first fighters in front. */
export function teamsIllustration({ a, b }: Teams): Illustration {
  const side = (team: readonly Fighter[]): Sprite[] =>
    team.slice(0, MOST_FIGURES).map(({ species }) => creatureSprite(species));
  return { place: 'arena', left: side(a), right: side(b) };
}

/** Figures in a row, the first on the left, around a prop if there is one. */
export function rowIllustration(place: string, sprites: readonly Sprite[], propId?: string): Illustration {
  const shown = sprites.slice(0, MOST_FIGURES);
  const half = Math.ceil(shown.length / 2);
  const middle = propId ? prop(propId) : undefined;
  return { place, left: shown.slice(0, half).reverse(), middle, right: shown.slice(half) };
}

/** The survivors stand by the trophy, and a team without any has graves. */
export function endingIllustration(teams: Teams, survivors: Teams): Illustration {
  const { left, right } = teamsIllustration(survivors);
  const graves = (team: readonly Fighter[]): Sprite[] => team.slice(0, MOST_FIGURES).map(() => prop('grave'));
  return {
    place: 'arena',
    left: left?.length ? left : graves(teams.a),
    middle: prop(left?.length || right?.length ? 'trophy' : 'dice'),
    right: right?.length ? right : graves(teams.b),
  };
}
