import { type Dice, SeededDice } from '../core/dice';
import { at, best } from '../core/lists';
import {
  type Area,
  filledGrid,
  type Grid,
  type Level,
  neighbours,
  type Point,
  pointsIn,
  samePoint,
  tileAt,
  withTile,
} from '../dungeon/level';
import type { Content, Group } from './content';
import { FLOOR_SIZE, layOut } from './layout';
import type { Lair } from './state';
import { TILE } from './tiles';

const FIGHTS = 3;
const CHESTS = 4;

interface Feature {
  readonly tile: string;
  readonly group?: Group;
}

export interface FloorPlan {
  readonly level: Level;
  readonly entrance: Point;
  readonly lairs: readonly Lair[];
}

/** Dice that depend on the campaign's seed and a place, never on how the game was played. */
export function diceFor(seed: string, depth: number, purpose: string): Dice {
  return SeededDice.from(`${depth}/${purpose}/${seed}`);
}

function dug(points: readonly Point[]): Grid {
  const rows = filledGrid(FLOOR_SIZE, TILE.wall).map((row) => row.split(''));
  for (const { x, y } of points) at(rows, y)[x] = TILE.blank;
  return rows.map((row) => row.join(''));
}

export function planFloor(content: Content, seed: string, depth: number): FloorPlan {
  const dice = diceFor(seed, depth, 'floor');
  const floor = at(content.floors, depth);
  const { rooms, corridors } = layOut(dice);
  let tiles = dug([...rooms.flatMap(pointsIn), ...corridors]);
  const lairs: Lair[] = [];
  const put = (point: Point, { tile, group }: Feature): void => {
    tiles = withTile(tiles, point, tile);
    if (group) lairs.push({ ...point, group });
  };
  const free = (room: Area): Point[] => pointsIn(room).filter((point) => tileAt(tiles, point) === TILE.blank);
  const isDoorway = (point: Point): boolean =>
    neighbours(point).some((side) => corridors.some((way) => samePoint(way, side)));
  const awayFromDoors = (room: Area): Point[] => free(room).filter((point) => !isDoorway(point));

  // One obstacle a room, and none in a doorway: so there is a way round each, and every fight is a choice.
  const features: Feature[] = [
    ...dice.draw(floor.groups, FIGHTS).map((group) => ({ tile: TILE.monster, group })),
    { tile: TILE.elite, group: dice.pick(floor.elites) },
    { tile: TILE.camp },
    { tile: TILE.shop },
    { tile: TILE.trap },
  ];
  const middleRooms = rooms.slice(1, -1);
  dice.draw(features, features.length).forEach((feature, index) => {
    put(dice.pick(awayFromDoors(at(middleRooms, index))), feature);
  });
  for (const room of dice.draw(middleRooms, CHESTS)) {
    const isClear = (point: Point): boolean =>
      neighbours(point).every((side) => '.#'.includes(tileAt(tiles, side)));
    put(dice.pick(free(room).filter(isClear)), { tile: TILE.treasure });
  }

  const lair = at(rooms, rooms.length - 1);
  const door = at(free(lair).filter(isDoorway), 0);
  const stairs = best(free(lair), (point) => Math.abs(point.x - door.x) + Math.abs(point.y - door.y));
  put(stairs, { tile: TILE.stairs });
  put({ x: stairs.x + (stairs.x === lair.x ? 1 : -1), y: stairs.y }, { tile: TILE.boss, group: floor.boss });

  const fog = { seen: filledGrid(FLOOR_SIZE, TILE.unseen), rooms };
  return { level: { tiles, fog }, entrance: dice.pick(free(at(rooms, 0))), lairs };
}
