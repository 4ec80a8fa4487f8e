import type { Entry, Teams } from '../../arena/species';
import { creatureSprite, type Sheet, type Sprite, spriteOf } from './sprites';
import type { Tableau } from './tableau';

/** More than this many on one side fit no window. */
const MOST = 10;

function spritesOf(sheet: Sheet, ids: string): Sprite[] {
  return ids.split(' ').map((id) => spriteOf(sheet, id));
}

const heroes = (): Sprite[] => spritesOf('heroes', 'fighter mage ranger rogue healer');

export function titleTableau(): Tableau {
  const right = spritesOf('creatures', 'vampire medusa barbarian blue-men harry-potter');
  return { place: 'dungeon', left: heroes(), right, lettering: spriteOf('props', 'logo') };
}

export function dungeonTableau(): Tableau {
  const right = spritesOf('monsters', 'skeleton goblin ogre wraith spider');
  return { place: 'cellars', left: heroes(), middle: spriteOf('props', 'gate'), right };
}

export function campTableau(): Tableau {
  const [left, right] = [spritesOf('heroes', 'bard monk'), spritesOf('heroes', 'rogue healer')];
  return { place: 'garden', left, middle: spriteOf('props', 'camp'), right };
}

export function arenaTableau(prop: string): Tableau {
  return {
    place: 'arena',
    left: spritesOf('creatures', 'barbarian vampire blue-men'),
    middle: spriteOf('props', prop),
    right: spritesOf('creatures', 'medusa harry-potter'),
  };
}

export function draftTableau(): Tableau {
  return {
    place: 'arena',
    left: spritesOf('creatures', 'minotaur huntress hydra'),
    middle: spriteOf('props', 'shop'),
    right: spritesOf('creatures', 'unicorn scorpion treant'),
  };
}

/** Each team on its side, first fighters in front. */
export function teamsTableau({ a, b }: Teams): Tableau {
  const side = (team: readonly Entry[]): Sprite[] =>
    team.slice(0, MOST).map(({ species }) => creatureSprite(species));
  return { place: 'arena', left: side(a), right: side(b) };
}

/** Figures in a row, the first on the left, around a prop if there is one. */
export function rowTableau(place: string, sprites: readonly Sprite[], prop?: string): Tableau {
  const shown = sprites.slice(0, MOST);
  const half = Math.ceil(shown.length / 2);
  return {
    place,
    left: shown.slice(0, half).reverse(),
    middle: prop ? spriteOf('props', prop) : undefined,
    right: shown.slice(half),
  };
}

export function fameTableau(): Tableau {
  return rowTableau('hall', heroes(), 'trophy');
}

/** Those who are left stand by the trophy, and those who are not have graves. */
export function endingTableau(teams: Teams, survivors: Teams): Tableau {
  const { left, right } = teamsTableau(survivors);
  const graves = (team: readonly Entry[]): Sprite[] =>
    team.slice(0, MOST).map(() => spriteOf('props', 'grave'));
  return {
    place: 'arena',
    left: left?.length ? left : graves(teams.a),
    middle: spriteOf('props', left?.length || right?.length ? 'trophy' : 'dice'),
    right: right?.length ? right : graves(teams.b),
  };
}
