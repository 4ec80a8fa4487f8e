import type { Trap } from '../../dungeon/finds';
import { TILE } from '../../dungeon/level';

export const TILE_NAMES: Readonly<Record<string, string>> = {
  [TILE.party]: 'you',
  [TILE.monster]: 'monsters',
  [TILE.treasure]: 'treasure',
  [TILE.trap]: 'trap',
  [TILE.stairs]: 'stairs',
};

export function tileLines(
  names: Readonly<Record<string, string>>,
  meanings: Readonly<Record<string, string>>,
): string[] {
  return Object.entries(meanings).map(([tile, meaning]) => `${tile} ${names[tile]}: ${meaning}`);
}

export function trapMeaning({ harmChance, treasure, mostDamage }: Trap): string {
  return `${harmChance}% that each member takes 0 to ${mostDamage}, otherwise ${treasure.join(' to ')} treasure.`;
}
