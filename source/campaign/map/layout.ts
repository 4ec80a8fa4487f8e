import type { Dice } from '../../core/dice';
import { at, times } from '../../core/lists';
import {
  type Area,
  findTiles,
  type Grid,
  neighbours,
  type Point,
  pointsIn,
  samePoint,
  type Size,
  TILE,
  withTile,
} from '../../dungeon/level';
import { type Room, ROOM_GRID, RoomMap, tileOfRoom } from './route';

const COLUMNS = 3;
const ROWS = 3;
/** Each room has a plot of its own, whose last row and column are kept for corridors. */
const PLOT: Size = { width: 7, height: 4 };
const SHORTCUTS = 2;

export const FLOOR_SIZE: Size = { width: COLUMNS * PLOT.width + 1, height: ROWS * PLOT.height + 1 };

interface RoomLayout {
  /** The rooms in the order they were joined: the first is the way in, and the last is a dead end. */
  readonly rooms: readonly Area[];
  readonly corridors: readonly Point[];
}

type Link = readonly [number, number];

export function layOut(dice: Dice): RoomLayout {
  const rooms = times(COLUMNS * ROWS, (plot) => placeRoom(plot, dice));
  const joined = [dice.pick([0, COLUMNS - 1, COLUMNS * (ROWS - 1), COLUMNS * ROWS - 1])];
  const links: Link[] = [];
  let unused = allLinks();
  while (joined.length < rooms.length) {
    const link = dice.pick(unused.filter(([one, other]) => joined.includes(one) !== joined.includes(other)));
    joined.push(joined.includes(link[0]) ? link[1] : link[0]);
    links.push(link);
    unused = unused.filter((other) => other !== link);
  }
  const lair = at(joined, joined.length - 1);
  links.push(
    ...dice.draw(
      unused.filter((link) => !link.includes(lair)),
      SHORTCUTS,
    ),
  );
  return {
    rooms: joined.map((plot) => at(rooms, plot)),
    corridors: links.flatMap(([one, other]) =>
      dig(at(rooms, one), at(rooms, other), other === one + 1, dice),
    ),
  };
}

function allLinks(): Link[] {
  return times(COLUMNS * ROWS, (plot): Link[] => [
    ...(plot % COLUMNS < COLUMNS - 1 ? [[plot, plot + 1] as const] : []),
    ...(plot < COLUMNS * (ROWS - 1) ? [[plot, plot + COLUMNS] as const] : []),
  ]).flat();
}

/** A room always covers the middle of its plot, so that a straight corridor can join it to any neighbour. */
function placeRoom(plot: number, dice: Dice): Area {
  const width = dice.between(4, PLOT.width - 2);
  const height = dice.chance(30) ? PLOT.height - 2 : PLOT.height - 1;
  return {
    x: 1 + (plot % COLUMNS) * PLOT.width + dice.between(0, PLOT.width - 1 - width),
    y: 1 + Math.floor(plot / COLUMNS) * PLOT.height + dice.between(0, PLOT.height - 1 - height),
    width,
    height,
  };
}

function dig(from: Area, to: Area, sideways: boolean, dice: Dice): Point[] {
  if (sideways) {
    const y = dice.between(Math.max(from.y, to.y), Math.min(from.y + from.height, to.y + to.height) - 1);
    const x = from.x + from.width;
    return pointsIn({ x, y, width: to.x - x, height: 1 });
  }
  const x = dice.between(Math.max(from.x, to.x), Math.min(from.x + from.width, to.x + to.width) - 1);
  const y = from.y + from.height;
  return pointsIn({ x, y, width: 1, height: to.y - y });
}

const ROUTE_SIZE: Size = { width: 2 * ROOM_GRID.width + 1, height: 2 * ROOM_GRID.height + 1 };

/** The rooms of a route besides the entrance, the boss's and an opening fight's. An opening leaves the first column to the entrance. */
export const MOST_PLACES = {
  usual: ROOM_GRID.width * ROOM_GRID.height - 2,
  afterOpening: (ROOM_GRID.width - 1) * ROOM_GRID.height - 2,
};

/** In doors: the way to the boss, and the way there through any one room. */
const LONGEST = { way: 6, detour: 8 };
const WALLED_DOORS = [2, 5] as const;

interface RouteLayout {
  readonly tiles: Grid;
  readonly map: RoomMap;
  readonly entrance: Room;
  /** The only room next to the entrance, if one was asked for. */
  readonly opening?: Room;
}

/** Starts from a full grid, and walls up rooms and then doors for as long as the way forks and no room is too far. */
export function layOutRoute(places: number, hasOpening: boolean, dice: Dice): RouteLayout {
  const anyRow = (): number => dice.between(0, ROOM_GRID.height - 1);
  const [start, end] = [tileOfRoom(0, anyRow()), tileOfRoom(ROOM_GRID.width - 1, anyRow())];
  const fork = hasOpening ? tileOfRoom(1, (start.y - 1) / 2) : start;
  const layoutOf = (tiles: Grid): RouteLayout | undefined => {
    const map = new RoomMap(tiles);
    const [entrance, first] = [map.roomAt(start), map.roomAt(fork)];
    const isSound =
      entrance &&
      first &&
      first.doors.length > (hasOpening ? 2 : 1) &&
      map.toExit(entrance) <= LONGEST.way &&
      map.rooms.every((room) => map.detour(entrance, room) <= LONGEST.detour);
    return isSound ? { tiles, map, entrance, opening: hasOpening ? first : undefined } : undefined;
  };
  let tiles = withTile(FULL_GRID, end, TILE.boss);
  for (const room of hasOpening ? new RoomMap(tiles).rooms : [])
    if (room.column === 0 && !samePoint(room, start)) tiles = withoutRoom(tiles, room);
  const full = layoutOf(tiles);
  if (!full) throw new RangeError('A full grid of rooms has no route');

  let layout = full;
  const rooms = places + (hasOpening ? 3 : 2);
  for (const room of dice.draw(full.map.rooms, Infinity))
    if (layout.map.rooms.length > rooms) layout = layoutOf(withoutRoom(layout.tiles, room)) ?? layout;
  const doors = findTiles(layout.tiles, TILE.blank).filter(({ x, y }) => (x + y) % 2 === 1);
  for (const door of dice.draw(doors, dice.between(...WALLED_DOORS)))
    layout = layoutOf(withTile(layout.tiles, door, TILE.wall)) ?? layout;
  return layout;
}

const FULL_GRID: Grid = times(ROUTE_SIZE.height, (y) =>
  times(ROUTE_SIZE.width, (x) => {
    const isEdge = x % (ROUTE_SIZE.width - 1) === 0 || y % (ROUTE_SIZE.height - 1) === 0;
    return isEdge || (x % 2 === 0 && y % 2 === 0) ? TILE.wall : TILE.blank;
  }).join(''),
);

function withoutRoom(tiles: Grid, room: Point): Grid {
  return [room, ...neighbours(room)].reduce((left, point) => withTile(left, point, TILE.wall), tiles);
}
