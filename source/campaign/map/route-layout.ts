// The rooms and doors of a route.

import type { Dice } from '../../core/dice';
import { at } from '../../core/lists';
import { once } from '../../core/remembered';
import { findTiles, type Grid, neighbours, type Point, TILE, withTile } from '../../dungeon/level';
import { type Room, RoomMap } from './route';
import { routeShapes } from './shapes';

/** The rooms of a route besides the entrance, the boss's and an opening fight's, in the largest shapes. */
export const MOST_PLACES = { usual: 13, afterOpening: 10 };

/** In doors: the way to the boss through any one room. */
const LONGEST_DETOUR = 8;

interface RouteLayout {
  readonly tiles: Grid;
  readonly map: RoomMap;
  readonly entrance: Room;
  /** The only room next to the entrance, if it has but one door. */
  readonly opening?: Room;
  readonly places: number;
}

const shapedLayouts = once(() => routeShapes().flatMap((rows) => layoutOfShape(rows) ?? []));

/** One of the smallest shapes that hold the places. Rooms that are left over are walled up where they can be. */
export function layOutRoute(places: number, hasOpening: boolean, dice: Dice): RouteLayout {
  const roomy = shapedLayouts().filter(
    (each) => Boolean(each.opening) === hasOpening && each.places >= places,
  );
  const fewest = Math.min(...roomy.map((each) => each.places));
  let layout = dice.pick(roomy.filter((each) => each.places === fewest));
  for (const room of dice.draw(layout.map.rooms, Infinity)) {
    const smaller = layout.places > places && layoutOf(withoutRoom(layout.tiles, room), layout.entrance);
    if (smaller && Boolean(smaller.opening) === hasOpening && isSound(smaller)) layout = smaller;
  }
  return layout;
}

function layoutOfShape(rows: readonly string[]): RouteLayout | undefined {
  const edge = ' '.repeat(at(rows, 0).length);
  const framed = [edge, ...rows, edge].map((row) => ` ${row} `);
  const tiles = framed.map((row) => row.replaceAll(/[oX|-]/g, TILE.blank).replaceAll(' ', TILE.wall));
  return layoutOf(tiles, at(findTiles(framed, 'X'), 0));
}

function layoutOf(tiles: Grid, start: Point): RouteLayout | undefined {
  const map = new RoomMap(tiles);
  const entrance = map.roomAt(start);
  if (!entrance) return undefined;
  const opening = entrance.doors.length === 1 ? map.nextTo(entrance)[0] : undefined;
  return { tiles, map, entrance, opening, places: map.rooms.length - (opening ? 3 : 2) };
}

/** Whether the way forks, and no room is too far. */
function isSound({ map, entrance, opening }: RouteLayout): boolean {
  return (
    (!opening || opening.doors.length > 2) &&
    map.rooms.every((room) => map.detour(entrance, room) <= LONGEST_DETOUR)
  );
}

function withoutRoom(tiles: Grid, room: Point): Grid {
  return [room, ...neighbours(room)].reduce((left, point) => withTile(left, point, TILE.wall), tiles);
}
