// What the party sees of a floor under fog, and what is left to find.

import { at } from '../../core/lists';
import { type Area, type Grid, knownTiles, neighbours, type Point, TILE, tileAt } from '../../dungeon/level';
import { findRoute, type Goal } from '../../dungeon/route';
import { currentLevel, type DungeonState } from '../../dungeon/state';
import type { CampaignChange } from '../model/state';

const WORTH_A_HALT: readonly string[] = [
  TILE.monster,
  TILE.elite,
  TILE.boss,
  TILE.camp,
  TILE.shop,
  TILE.trap,
];

/** The party sees the tiles around it, and the whole of a room that it stands in. */
export function reveal(change: CampaignChange): boolean {
  const { tiles, fog } = change.level;
  if (!fog) return false;
  const { position } = change.current;
  const alone = { x: position.x, y: position.y, width: 1, height: 1 };
  const { x, y, width, height } = fog.rooms.find((room) => contains(room, position)) ?? alone;
  let seen: Grid = fog.seen;
  const sighted: string[] = [];
  for (let row = y - 1; row <= y + height; row++) {
    const known = at(seen, row);
    const actual = at(tiles, row).slice(x - 1, x + width + 1);
    if (known.startsWith(actual, x - 1)) continue;
    for (let offset = 0; offset < actual.length; offset++) {
      const tile = actual.charAt(offset);
      if (tile !== known.charAt(x - 1 + offset) && WORTH_A_HALT.includes(tile)) sighted.push(tile);
    }
    seen = seen.with(row, known.slice(0, x - 1) + actual + known.slice(x + width + 1));
  }
  if (seen !== fog.seen) change.level = { tiles, fog: { seen, rooms: fog.rooms } };
  if (sighted.length > 0) change.emit({ type: 'sighted', tiles: sighted });
  return sighted.length > 0;
}

/** Treasure in sight, or open ground next to the unseen. */
export const somethingToFind: Goal = (point, tile, known) =>
  tile === TILE.treasure ||
  (tile === TILE.blank && neighbours(point).some((side) => tileAt(known, side) === TILE.unseen));

export function hasMoreToFind(state: DungeonState): boolean {
  return findRoute(knownTiles(currentLevel(state)), state.position, somethingToFind) !== undefined;
}

function contains({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
