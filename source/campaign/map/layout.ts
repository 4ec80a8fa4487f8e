import type { Dice } from '../../core/dice';
import { at, times } from '../../core/lists';
import {
  type Area,
  findTiles,
  type Grid,
  neighbours,
  type Point,
  pointsIn,
  type Size,
  TILE,
  withTile,
} from '../../dungeon/level';
import { type Room, RoomMap } from './route';
import { routeShapes } from './shapes';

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

let shapedLayouts: readonly RouteLayout[] | undefined;

/** One of the smallest shapes that hold the places. Rooms that are left over are walled up where they can be. */
export function layOutRoute(places: number, hasOpening: boolean, dice: Dice): RouteLayout {
  shapedLayouts ??= routeShapes().flatMap((rows) => layoutOfShape(rows) ?? []);
  const roomy = shapedLayouts.filter((each) => Boolean(each.opening) === hasOpening && each.places >= places);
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
