import type { Content } from '../../campaign/content';
import { TILE } from '../../campaign/tiles';
import { TILE_NAMES as COMMON, tileLines, trapMeaning } from '../dungeon/tiles';

export const TILE_NAMES: Readonly<Record<string, string>> = {
  ...COMMON,
  [TILE.elite]: 'elite',
  [TILE.boss]: 'boss',
  [TILE.camp]: 'camp',
  [TILE.shop]: 'shop',
};

export function tileName(tile: string): string {
  return TILE_NAMES[tile] ?? tile;
}

export function explainTiles({ afterBoss, chest, trap }: Content): string[] {
  return tileLines(TILE_NAMES, {
    [TILE.monster]: 'an optional fight, for treasure.',
    [TILE.elite]: 'a hard optional fight, for treasure and one of three relics.',
    [TILE.boss]: `seals the stairs. Gives a relic, ${afterBoss.health} full health and ${afterBoss.power} power each, and heals ${afterBoss.healing}%.`,
    [TILE.treasure]: `${chest.join(' to ')}, to spend in the shop (${TILE.shop}).`,
    [TILE.camp]: 'rest, train or raise the fallen, once.',
    [TILE.trap]: trapMeaning(trap),
  });
}
