import { type Dice, SeededDice } from '../core/dice';
import { at, best } from '../core/lists';
import { filledGrid, type Level, neighbours, type Point, tileAt } from '../dungeon/level';
import type { Content, FixedFloor } from './content';
import { drawFeatures, type Visit } from './drawn-floor';
import { type Feature, Ground } from './ground';
import { FLOOR_SIZE, layOut } from './layout';
import type { Lair, Site } from './state';
import { TILE } from './tiles';

const FIGHTS = 3;
const CHESTS = 4;

export interface FloorPlan {
  readonly level: Level;
  readonly entrance: Point;
  readonly lairs: readonly Lair[];
  readonly sites: readonly Site[];
}

/** Dice that depend on the campaign's seed and a place, never on how the game was played. */
export function diceFor(seed: string, depth: number, purpose: string): Dice {
  return SeededDice.from(`${depth}/${purpose}/${seed}`);
}

export function planFloor(content: Content, seed: string, depth: number, visit?: Visit): FloorPlan {
  const dice = diceFor(seed, depth, 'floor');
  const floor = at(content.floors, depth);
  const { rooms, corridors } = layOut(dice);
  const ground = new Ground(rooms, corridors);
  let boss: Feature;
  if ('natives' in floor) {
    // One shuffle for the whole run, so that no event comes twice.
    const scenes = diceFor(seed, 0, 'events').draw(content.scenes ?? [], Infinity);
    const drawn = drawFeatures(
      content,
      floor,
      scenes.slice(depth * (content.survey?.events ?? 0)),
      dice,
      visit,
    );
    scatter(ground, drawn.features, dice);
    boss = drawn.boss;
  } else {
    furnish(ground, floor, dice);
    boss = { tile: TILE.boss, lair: { group: floor.boss } };
  }

  const lair = at(rooms, rooms.length - 1);
  const door = at(
    ground.free(lair).filter((point) => ground.isDoorway(point)),
    0,
  );
  const stairs = best(ground.free(lair), (point) => Math.abs(point.x - door.x) + Math.abs(point.y - door.y));
  ground.put(stairs, { tile: TILE.stairs });
  ground.put({ x: stairs.x + (stairs.x === lair.x ? 1 : -1), y: stairs.y }, boss);

  const { tiles, lairs, sites } = ground;
  const fog = { seen: content.survey ? tiles : filledGrid(FLOOR_SIZE, TILE.unseen), rooms };
  return { level: { tiles, fog }, entrance: dice.pick(ground.free(at(rooms, 0))), lairs, sites };
}

/** One obstacle a room, and none in a doorway: so there is a way round each, and every fight is a choice. */
function furnish(ground: Ground, floor: FixedFloor, dice: Dice): void {
  const features: Feature[] = [
    ...dice.draw(floor.groups, FIGHTS).map((group) => ({ tile: TILE.monster, lair: { group } })),
    { tile: TILE.elite, lair: { group: dice.pick(floor.elites) } },
    { tile: TILE.camp },
    { tile: TILE.shop },
    { tile: TILE.trap },
  ];
  const middleRooms = ground.rooms.slice(1, -1);
  dice.draw(features, features.length).forEach((feature, index) => {
    ground.put(dice.pick(ground.awayFromDoors(at(middleRooms, index))), feature);
  });
  const isClear = (point: Point): boolean =>
    neighbours(point).every((side) => '.#'.includes(tileAt(ground.tiles, side)));
  for (const room of dice.draw(middleRooms, CHESTS))
    ground.put(dice.pick(ground.free(room).filter(isClear)), { tile: TILE.treasure });
}

/** Room after room, and round again. No two touch, even at a corner, so that they never bar a way together. */
function scatter(ground: Ground, features: readonly Feature[], dice: Dice): void {
  const rooms = ground.rooms.slice(0, -1).reverse();
  const waiting = dice.draw(features, features.length);
  for (const room of [...rooms, ...rooms, ...rooms]) {
    const spots =
      waiting.length > 0 ? ground.awayFromDoors(room).filter((point) => ground.isAlone(point)) : [];
    const feature = spots.length > 0 && waiting.pop();
    if (feature) ground.put(dice.pick(spots), feature);
  }
}
