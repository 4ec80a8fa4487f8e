import { TILE } from '../../dungeon/level';

const NAMES: Readonly<Record<string, string>> = {
  [TILE.party]: 'you',
  [TILE.monster]: 'monsters',
  [TILE.treasure]: 'treasure',
  [TILE.trap]: 'trap',
  [TILE.stairs]: 'stairs',
  [TILE.elite]: 'elite',
  [TILE.boss]: 'boss',
  [TILE.camp]: 'camp',
  [TILE.shop]: 'shop',
};

export function tileName(tile: string): string {
  return NAMES[tile] ?? tile;
}

/** The tiles of a rule set, in the order of its legend. */
export function legendTiles(isCampaign: boolean): string[] {
  return Object.keys(NAMES).slice(0, isCampaign ? undefined : 5);
}
