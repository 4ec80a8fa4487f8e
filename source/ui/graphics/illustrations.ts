import type { Fighter, Teams } from '../../arena/species';
import { clamp } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import type { Canvas } from './canvas';
import { AT_REST } from './motion/animation';
import { groundOf } from './scenery';
import { creatureSprite, type Sprite, SPRITE_SIZE, spriteOf, type SpriteSheet } from './sprites';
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
  // Where room is short, the figures step down to the picture's edge, clear of the lettering.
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

/** No window has room for more figures on one side. */
const MOST_FIGURES = 10;

function spritesOf(sheet: SpriteSheet, ids: string): Sprite[] {
  return ids.split(' ').map((id) => spriteOf(sheet, id));
}

const heroes = (): Sprite[] => spritesOf('heroes', 'fighter mage ranger rogue healer');

export function titleIllustration(): Illustration {
  const right = spritesOf('creatures', 'vampire medusa barbarian blue-men harry-potter');
  return { place: 'dungeon', left: heroes(), right, lettering: spriteOf('props', 'logo') };
}

export function dungeonIllustration(): Illustration {
  const right = spritesOf('monsters', 'skeleton goblin ogre wraith spider');
  return { place: 'cellars', left: heroes(), middle: spriteOf('props', 'gate'), right };
}

export function campIllustration(): Illustration {
  const [left, right] = [spritesOf('heroes', 'bard monk'), spritesOf('heroes', 'rogue healer')];
  return { place: 'garden', left, middle: spriteOf('props', 'camp'), right };
}

export function arenaIllustration(prop: string): Illustration {
  return {
    place: 'arena',
    left: spritesOf('creatures', 'barbarian vampire blue-men'),
    middle: spriteOf('props', prop),
    right: spritesOf('creatures', 'medusa harry-potter'),
  };
}

export function draftIllustration(): Illustration {
  return {
    place: 'arena',
    left: spritesOf('creatures', 'minotaur huntress hydra'),
    middle: spriteOf('props', 'shop'),
    right: spritesOf('creatures', 'unicorn scorpion treant'),
  };
}

/** Each team on its side, first fighters in front. */
export function teamsIllustration({ a, b }: Teams): Illustration {
  const side = (team: readonly Fighter[]): Sprite[] =>
    team.slice(0, MOST_FIGURES).map(({ species }) => creatureSprite(species));
  return { place: 'arena', left: side(a), right: side(b) };
}

/** Figures in a row, the first on the left, around a prop if there is one. */
export function rowIllustration(place: string, sprites: readonly Sprite[], prop?: string): Illustration {
  const shown = sprites.slice(0, MOST_FIGURES);
  const half = Math.ceil(shown.length / 2);
  return {
    place,
    left: shown.slice(0, half).reverse(),
    middle: prop ? spriteOf('props', prop) : undefined,
    right: shown.slice(half),
  };
}

export function fameIllustration(): Illustration {
  return rowIllustration('hall', heroes(), 'trophy');
}

/** The survivors stand by the trophy, and a team without any has graves. */
export function endingIllustration(teams: Teams, survivors: Teams): Illustration {
  const { left, right } = teamsIllustration(survivors);
  const graves = (team: readonly Fighter[]): Sprite[] =>
    team.slice(0, MOST_FIGURES).map(() => spriteOf('props', 'grave'));
  return {
    place: 'arena',
    left: left?.length ? left : graves(teams.a),
    middle: spriteOf('props', left?.length || right?.length ? 'trophy' : 'dice'),
    right: right?.length ? right : graves(teams.b),
  };
}
