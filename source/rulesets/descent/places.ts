import { findTiles, knownTiles, type Point, samePoint, TILE, tileAt } from '../../dungeon/level';
import { findRoute } from '../../dungeon/route';
import { currentLevel, type DungeonState } from '../../dungeon/state';

export interface Place extends Point {
  readonly tile: string;
}

const KINDS = [TILE.monster, TILE.elite, TILE.camp, TILE.shop, TILE.boss, TILE.trap];

/** The known places that `go N` can walk to. The stairs count once their boss is gone. */
export function placesOf(state: DungeonState): Place[] {
  const known = knownTiles(currentLevel(state));
  const kinds = isSealed(state) ? KINDS : [TILE.stairs, ...KINDS];
  return kinds.flatMap((tile) => findTiles(known, tile).map((point) => ({ ...point, tile })));
}

export function routeTo(state: DungeonState, place: Point): Point[] {
  return findRoute(knownTiles(currentLevel(state)), state.position, (point) => samePoint(point, place)) ?? [];
}

/** The tile that the party stands on. */
export function siteOf(state: DungeonState): string {
  return tileAt(currentLevel(state).tiles, state.position);
}

export function isBossFight(state: DungeonState): boolean {
  return siteOf(state) === TILE.boss;
}

export function isSealed(state: DungeonState): boolean {
  return currentLevel(state).tiles.some((row) => row.includes(TILE.boss));
}
