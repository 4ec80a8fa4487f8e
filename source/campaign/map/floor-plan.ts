import { type Dice, SeededDice } from '../../core/dice';
import { at, best, lastOf } from '../../core/lists';
import {
  type Area,
  around,
  filledGrid,
  type Grid,
  type Level,
  neighbours,
  type Point,
  pointsIn,
  samePoint,
  TILE,
  tileAt,
  withTile,
} from '../../dungeon/level';
import type { Content, DrawnFloor, FixedFloor, MapEvent } from '../model/content';
import type { RoomKind, Routes } from '../model/features';
import type { EventSpot, Lair } from '../model/state';
import { FLOOR_SIZE, layOut } from './layout';
import { drawPlacements, type FloorOptions, type Placement, surveyOf } from './placements';
import { layOutRoute, MOST_PLACES } from './route-layout';

const FIGHTS = 3;
const CHESTS = 4;

interface FloorPlan {
  readonly level: Level;
  readonly entrance: Point;
  readonly lairs: readonly Lair[];
  readonly sites: readonly EventSpot[];
  readonly torches: number;
}

/** Dice that depend on the campaign's seed and a place, never on how the game was played. */
export function diceFor(seed: string, depth: number, purpose: string): Dice {
  return SeededDice.from(`${depth}/${purpose}/${seed}`);
}

export function planFloor(content: Content, seed: string, depth: number, options?: FloorOptions): FloorPlan {
  const dice = diceFor(seed, depth, 'floor');
  const floor = at(content.floors, depth);
  if (content.route && 'natives' in floor)
    return planRoute(content, content.route, floor, eventsOn(content, seed, depth), dice, options);
  const { rooms, corridors } = layOut(dice);
  const builder = new FloorBuilder(rooms, corridors);
  let boss: Placement;
  if ('natives' in floor) {
    const drawn = drawPlacements(content, floor, eventsOn(content, seed, depth), dice, options);
    scatter(builder, [...drawn.placements, { tile: TILE.camp }, { tile: TILE.shop }], dice);
    boss = drawn.boss;
  } else {
    furnish(builder, floor, dice);
    boss = { tile: TILE.boss, lair: { group: floor.boss } };
  }

  const lair = lastOf(rooms);
  const doorways = builder.free(lair).filter((point) => builder.isDoorway(point));
  const door = at(doorways, 0);
  const stairs = best(builder.free(lair), (point) => Math.abs(point.x - door.x) + Math.abs(point.y - door.y));
  builder.put(stairs, { tile: TILE.stairs });
  builder.put({ x: stairs.x + (stairs.x === lair.x ? 1 : -1), y: stairs.y }, boss);

  const { tiles, lairs, sites } = builder;
  const fog = { seen: content.survey ? tiles : filledGrid(FLOOR_SIZE, TILE.unseen), rooms };
  return {
    level: { tiles, fog },
    entrance: dice.pick(builder.free(at(rooms, 0))),
    lairs,
    sites,
    torches: content.survey?.torches ?? 0,
  };
}

/** One shuffle for the whole run, so that no event comes twice. */
function eventsOn({ scenes = [], survey, route }: Content, seed: string, depth: number): MapEvent[] {
  const more = [...(route?.always ?? []), ...(route?.extras ?? [])].filter((kind) => kind === 'event').length;
  return diceFor(seed, 0, 'events')
    .draw(scenes, Infinity)
    .slice(depth * ((survey?.events ?? 0) + more));
}

const FURNITURE: Partial<Record<RoomKind, string>> = {
  camp: TILE.camp,
  shop: TILE.shop,
  chest: TILE.treasure,
};

function planRoute(
  content: Content,
  route: Routes,
  floor: DrawnFloor,
  events: readonly MapEvent[],
  dice: Dice,
  options?: FloorOptions,
): FloorPlan {
  const usual = surveyOf(content);
  const space = floor.opening ? MOST_PLACES.afterOpening : MOST_PLACES.usual;
  const wanted = [...route.always, ...dice.draw(route.extras, dice.between(...route.extraRooms))];
  const kinds = wanted.slice(0, Math.max(0, space - usual.fights - usual.elites - usual.events));
  const count = (kind: RoomKind): number => kinds.filter((each) => each === kind).length;
  const survey = {
    ...usual,
    fights: usual.fights + count('fight'),
    elites: usual.elites + count('elite'),
    events: usual.events + count('event'),
  };
  const { boss, placements } = drawPlacements({ ...content, survey }, floor, events, dice, options);
  placements.push(...kinds.flatMap((kind) => FURNITURE[kind] ?? []).map((tile) => ({ tile })));

  const { map, entrance, opening, tiles } = layOutRoute(placements.length, floor.opening !== undefined, dice);
  const builder = new PlacedTiles(tiles);
  const free = dice.draw(
    map.rooms.filter((room) => ![entrance, opening, map.exit].includes(room)),
    placements.length,
  );
  free.forEach((room, index) => builder.put(room, at(placements, index)));
  if (map.exit) builder.put(map.exit, boss);
  if (opening)
    builder.put(opening, {
      tile: TILE.monster,
      lair: { group: dice.pick(floor.opening ?? []), isOpening: true },
    });
  const far = free.filter((room) => map.distance(opening ?? entrance, room) > 1);
  const seen = dice
    .draw(far, route.unseen)
    .reduce((known, room) => withTile(known, room, TILE.unseen), builder.tiles);
  const shortest = map.toExit(entrance);
  return {
    level: { tiles: builder.tiles, fog: { seen, rooms: [] } },
    entrance: { x: entrance.x, y: entrance.y },
    lairs: builder.lairs,
    sites: builder.sites,
    // Any longer way is longer by an even number of doors, so an odd torch to spare would be of no use.
    torches: shortest + 2 * Math.ceil(Math.max(0, survey.torches - shortest) / 2),
  };
}

/** One obstacle a room, and none in a doorway: so there is a way round each, and every fight is a choice. */
function furnish(builder: FloorBuilder, floor: FixedFloor, dice: Dice): void {
  const placements: Placement[] = [
    ...dice.draw(floor.groups, FIGHTS).map((group) => ({ tile: TILE.monster, lair: { group } })),
    { tile: TILE.elite, lair: { group: dice.pick(floor.elites) } },
    { tile: TILE.camp },
    { tile: TILE.shop },
    { tile: TILE.trap },
  ];
  const middleRooms = builder.rooms.slice(1, -1);
  dice.draw(placements, placements.length).forEach((placement, index) => {
    builder.put(dice.pick(builder.awayFromDoors(at(middleRooms, index))), placement);
  });
  const isClear = (point: Point): boolean => builder.areEmpty(neighbours(point));
  for (const room of dice.draw(middleRooms, CHESTS))
    builder.put(dice.pick(builder.free(room).filter(isClear)), { tile: TILE.treasure });
}

/** Puts places into room after room, and round again. No two touch, even at a corner, so that they never bar a way together. */
function scatter(builder: FloorBuilder, placements: readonly Placement[], dice: Dice): void {
  const rooms = builder.rooms.slice(0, -1).reverse();
  const waiting = dice.draw(placements, placements.length);
  for (const room of [...rooms, ...rooms, ...rooms]) {
    const spots =
      waiting.length > 0 ? builder.awayFromDoors(room).filter((point) => builder.isAlone(point)) : [];
    const placement = spots.length > 0 && waiting.pop();
    if (placement) builder.put(dice.pick(spots), placement);
  }
}

/** A floor while its places are being put on it. */
export class PlacedTiles {
  readonly lairs: Lair[] = [];
  readonly sites: EventSpot[] = [];

  constructor(public tiles: Grid) {}

  put({ x, y }: Point, { tile, lair, scene }: Placement): void {
    this.tiles = withTile(this.tiles, { x, y }, tile);
    if (lair) this.lairs.push({ x, y, ...lair });
    if (scene) this.sites.push({ x, y, scene });
  }
}

/** The same for a floor of halls and corridors. */
class FloorBuilder extends PlacedTiles {
  constructor(
    readonly rooms: readonly Area[],
    private readonly corridors: readonly Point[],
  ) {
    const rows = filledGrid(FLOOR_SIZE, TILE.wall).map((row) => row.split(''));
    for (const { x, y } of [...rooms.flatMap(pointsIn), ...corridors]) at(rows, y)[x] = TILE.blank;
    super(rows.map((row) => row.join('')));
  }

  free(room: Area): Point[] {
    return pointsIn(room).filter((point) => tileAt(this.tiles, point) === TILE.blank);
  }

  isDoorway(point: Point): boolean {
    return neighbours(point).some((side) => this.corridors.some((way) => samePoint(way, side)));
  }

  awayFromDoors(room: Area): Point[] {
    return this.free(room).filter((point) => !this.isDoorway(point));
  }

  isAlone(point: Point): boolean {
    return this.areEmpty(around(point));
  }

  areEmpty(points: readonly Point[]): boolean {
    return points.every((point) => (TILE.blank + TILE.wall).includes(tileAt(this.tiles, point)));
  }
}
