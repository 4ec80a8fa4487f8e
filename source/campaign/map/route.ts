// A floor of rooms and doors, as the player knows it. Each door costs a torch, and the party always keeps enough of them
// for the way to the boss: whatever would take more is out of reach.

import { at, remember, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import {
  type Direction,
  DIRECTIONS,
  directionTo,
  type Grid,
  knownTiles,
  moved,
  type Point,
  pointsIn,
  samePoint,
  type Size,
  TILE,
  tileAt,
} from '../../dungeon/level';
import { currentLevel } from '../../dungeon/state';
import { hasRoutes } from '../model/features';
import type { CampaignState } from '../model/state';

export interface Room extends Point {
  /** From 0, on a grid of at most `ROOM_GRID`. `x` and `y` are the room's tile. */
  readonly column: number;
  readonly row: number;
  /** What is in the room: `TILE.blank` once it is cleared, and `TILE.unseen` until the party has been next door. */
  readonly tile: string;
  readonly doors: readonly Direction[];
}

export interface Way {
  /** The rooms that are entered, in order. None, for the room that the party is in. */
  readonly rooms: readonly Room[];
  /** Those before the last at which the party has to stop. */
  readonly through: readonly Room[];
  readonly goal: Room;
  readonly torches: number;
}

export const ROOM_GRID: Size = { width: 5, height: 3 };
const DOORS = Object.keys(DIRECTIONS) as Direction[];

/** Every other tile is a room, and the tile between two rooms is a door or a wall. */
function tileOfRoom(column: number, row: number): Point {
  return { x: 2 * column + 1, y: 2 * row + 1 };
}

export function holdsFight({ tile }: Pick<Room, 'tile'>): boolean {
  return tile === TILE.monster || tile === TILE.elite || tile === TILE.boss;
}

/** The rooms of a grid of tiles, and how they are joined. */
export class RoomMap {
  readonly rooms: readonly Room[];
  /** The boss's room, which has the stairs once the boss is dead. No way leads through it. */
  readonly exit: Room | undefined;
  private readonly beyondDoors = new Map<Room, readonly Room[]>();
  private readonly distances = new Map<Room, ReadonlyMap<Room, number>>();

  constructor(tiles: Grid) {
    this.rooms = pointsIn({ x: 0, y: 0, ...ROOM_GRID }).flatMap(({ x: column, y: row }) => {
      const { x, y } = tileOfRoom(column, row);
      const tile = tileAt(tiles, { x, y });
      const isOpen = (way: Direction): boolean =>
        tileAt(tiles, moved({ x, y }, DIRECTIONS[way])) !== TILE.wall;
      return tile === TILE.wall ? [] : [{ x, y, column, row, tile, doors: DOORS.filter(isOpen) }];
    });
    this.exit = this.rooms.find(({ tile }) => tile === TILE.boss || tile === TILE.stairs);
  }

  roomAt(point: Point): Room | undefined {
    return this.rooms.find((room) => samePoint(room, point));
  }

  behind(room: Room, door: Direction): Room | undefined {
    return this.roomAt(moved(moved(room, DIRECTIONS[door]), DIRECTIONS[door]));
  }

  nextTo(room: Room): readonly Room[] {
    return remember(this.beyondDoors, room, () =>
      room.doors.flatMap((door) => this.behind(room, door) ?? []),
    );
  }

  /** The fewest doors between two rooms; Infinity if no way joins them. */
  distance(from: Room, to: Room): number {
    const found = remember(this.distances, from, () => {
      const doors = new Map([[from, 0]]);
      for (const [room, passed] of doors)
        for (const next of room === this.exit && room !== from ? [] : this.nextTo(room))
          if (!doors.has(next)) doors.set(next, passed + 1);
      return doors;
    });
    return found.get(to) ?? Infinity;
  }

  toExit(room: Room): number {
    return this.exit ? this.distance(this.exit, room) : Infinity;
  }

  /** The fewest doors to the boss by way of a room. Nothing is in reach from the boss's own. */
  detour(from: Room, room: Room): number {
    return from === this.exit && room !== from ? Infinity : this.distance(from, room) + this.toExit(room);
  }
}

const maps = new WeakMap<Grid, RoomMap>();

export function roomMapOf(state: CampaignState): RoomMap {
  const known = knownTiles(currentLevel(state));
  return remember(maps, known, () => new RoomMap(known));
}

/** Row by row, from the left. */
export function roomsOf(state: CampaignState): readonly Room[] {
  return roomMapOf(state).rooms;
}

export function partyRoom(state: CampaignState): Room {
  const room = roomMapOf(state).roomAt(state.position);
  if (!room) throw new RangeError('The party is in no room');
  return room;
}

export function doorsToBoss(state: CampaignState): number {
  return roomMapOf(state).toExit(partyRoom(state));
}

/** The torches that the shortest way to the boss leaves over. A party with too few still finds that way in the dark. */
export function spareTorches(state: CampaignState): number {
  return Math.max(0, state.torches - (hasRoutes(state.content) ? doorsToBoss(state) : 0));
}

/** How many more doors the party can pass on this floor. */
function doorsLeft(state: CampaignState): number {
  return doorsToBoss(state) + spareTorches(state);
}

/** Whether a walk ends in this room. A shop that was seen can be walked through. */
export function isStop({ stock }: CampaignState, { tile }: Room): boolean {
  return tile !== TILE.blank && !(tile === TILE.shop && stock);
}

export function isInReach(state: CampaignState, room: Room): boolean {
  return roomMapOf(state).detour(partyRoom(state), room) <= doorsLeft(state);
}

/** A clear way if there is one, and otherwise the shortest with the fewest fights. None to a room out of reach. */
export function wayTo(state: CampaignState, point: Point): Way | undefined {
  const map = roomMapOf(state);
  const goal = map.roomAt(point);
  if (!goal || !isInReach(state, goal)) return undefined;
  const most = doorsLeft(state) - map.toExit(goal);
  const hindrance = (rooms: readonly Room[]): number =>
    sum(rooms, (room) => (holdsFight(room) ? FIGHT_HINDRANCE : Number(isStop(state, room))));
  const search = (mayPass: (room: Room) => boolean): readonly Room[] | undefined => {
    const start = partyRoom(state);
    const ways = new Map<Room, readonly Room[]>([[start, []]]);
    for (const [room, way] of ways)
      for (const next of way.length < most && (room === start || mayPass(room)) ? map.nextTo(room) : []) {
        const [known, onward] = [ways.get(next), [...way, next]];
        if (!known || (known.length === onward.length && hindrance(onward) < hindrance(known)))
          ways.set(next, onward);
      }
    return ways.get(goal);
  };
  const rooms = search((room) => !isStop(state, room)) ?? search((room) => room !== map.exit);
  return rooms && wayOf(state, rooms);
}

/** A fight is as much in the way as this many other stops. */
const FIGHT_HINDRANCE = 10;

function wayOf(state: CampaignState, rooms: readonly Room[]): Way {
  return {
    rooms,
    through: rooms.slice(0, -1).filter((room) => isStop(state, room)),
    goal: rooms.at(-1) ?? partyRoom(state),
    torches: Math.min(rooms.length, state.torches),
  };
}

/** The way through one of the doors of the party's room, if the party can afford it. */
export function wayThrough(state: CampaignState, door: Direction): Way | undefined {
  const [map, here] = [roomMapOf(state), partyRoom(state)];
  const next = here.doors.includes(door) ? map.behind(here, door) : undefined;
  return next && isInReach(state, next) ? wayOf(state, [next]) : undefined;
}

/** The rooms with something in them that are in reach now, and no longer at the end of a way. */
export function shutBy(state: CampaignState, { rooms, goal }: Way): Room[] {
  const [map, here] = [roomMapOf(state), partyRoom(state)];
  const left = doorsLeft(state) - rooms.length;
  return map.rooms.filter(
    (room) =>
      isStop(state, room) &&
      room !== here &&
      !rooms.includes(room) &&
      isInReach(state, room) &&
      map.detour(goal, room) > left,
  );
}

const KINDS: readonly string[] = [
  TILE.stairs,
  TILE.monster,
  TILE.elite,
  TILE.event,
  TILE.treasure,
  TILE.camp,
  TILE.shop,
  TILE.boss,
];
const openWays = new WeakMap<RoomMap, Map<string, readonly Way[]>>();

/** What `go N` counts through: the ways to the places that nothing stands before, and the way to the boss. */
export function waysOn(state: CampaignState): readonly Way[] {
  const map = roomMapOf(state);
  const { position, torches, stock } = state;
  return remember(
    remember(openWays, map, () => new Map()),
    `${position.x} ${position.y} ${torches} ${!stock}`,
    () =>
      KINDS.flatMap((kind) => map.rooms.filter(({ tile }) => tile === kind))
        .flatMap((room) => wayTo(state, room) ?? [])
        .filter(({ through, goal }) => through.length === 0 || goal === map.exit),
  );
}

/** The command that sets out on a way: to its first stop, or else through its first door. None to stay in an empty room. */
export function setOutOn(state: CampaignState, { rooms, through, goal }: Way): Action | undefined {
  const place = waysOn(state).findIndex((way) => way.goal === (through[0] ?? goal));
  if (place >= 0) return { verb: 'go', target: place + 1 };
  return rooms.length > 0 ? { verb: directionTo(state.position, at(rooms, 0)) } : undefined;
}
