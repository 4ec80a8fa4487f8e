import { findTiles, knownTiles, type Point, samePoint, tileAt } from '../dungeon/level';
import { findRoute } from '../dungeon/route';
import { currentLevel } from '../dungeon/state';
import type { Group } from './content';
import type { CampaignState } from './state';
import { TILE } from './tiles';

export interface Place extends Point {
  readonly tile: string;
}

const KINDS = [TILE.monster, TILE.elite, TILE.camp, TILE.shop, TILE.boss, TILE.trap];

/** The known places that `go N` can walk to. The stairs count once their boss is gone. */
export function placesOf(state: CampaignState): Place[] {
  const known = knownTiles(currentLevel(state));
  const kinds = isSealed(state) ? KINDS : [TILE.stairs, ...KINDS];
  return kinds.flatMap((tile) => findTiles(known, tile).map(({ x, y }) => ({ x, y, tile })));
}

export function routeTo(state: CampaignState, place: Point): Point[] {
  return findRoute(knownTiles(currentLevel(state)), state.position, (point) => samePoint(point, place)) ?? [];
}

export function groupAt({ lairs }: CampaignState, point: Point): Group | undefined {
  return lairs.find((lair) => samePoint(lair, point))?.group;
}

/** The tile that the party stands on. */
export function siteOf(state: CampaignState): string {
  return tileAt(currentLevel(state).tiles, state.position);
}

export function isBossFight(state: CampaignState): boolean {
  return siteOf(state) === TILE.boss;
}

export function isSealed(state: CampaignState): boolean {
  return currentLevel(state).tiles.some((row) => row.includes(TILE.boss));
}
