// A floor of rooms and doors in words: what the map shows, for those who have no map.

import { nearestWay } from '../../campaign/map/exploring';
import { lairAt } from '../../campaign/map/places';
import {
  doorsToBoss,
  holdsFight,
  isInReach,
  isStop,
  partyRoom,
  type Room,
  roomMapOf,
  roomsOf,
  shutBy,
  type Way,
  waysOn,
  wayTo,
} from '../../campaign/map/route';
import type { CampaignState } from '../../campaign/model/state';
import { best, countEach } from '../../core/lists';
import { directionTo, TILE } from '../../dungeon/level';
import { POINTS } from '../dungeon/map';
import { capitalised, counted, listed } from '../words';
import { namesAt, pupilAt } from './choices';
import { roomName } from './tiles';

/** The kinds of some rooms, such as "2 fights and the shop". */
function listRooms(rooms: readonly Room[]): string {
  return listed(
    [...countEach(rooms.map(({ tile }) => roomName(tile)))].map(([name, count]) =>
      count > 1 ? counted(count, name) : `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`,
    ),
  );
}

/** The stairs are where the boss was, and an unseen room keeps its secret. */
export function namesInRoom(state: CampaignState, room: Room): string[] {
  return holdsFight(room) || room.tile === TILE.event ? namesAt(state, room) : [];
}

/** What is in a room, and what winning there gives. */
export function describeRoom(state: CampaignState, room: Room): string {
  const about = listed(namesInRoom(state, room));
  const [lair, pupil] = [holdsFight(room) ? lairAt(state, room) : undefined, pupilAt(state, room)];
  const reward =
    lair?.isOpening || room.tile === TILE.elite
      ? 'a relic'
      : lair?.pupil && `a lesson${pupil ? ` for ${pupil.name}` : ''}`;
  return `${capitalised(roomName(room.tile))}${about ? `: ${about}` : ''}.${reward ? ` Reward: ${reward}.` : ''}`;
}

/** The rooms with something in them that are next to the end of a way, and still in reach from there. */
function roomsBeyond(state: CampaignState, way: Way): Room[] {
  const behind = [partyRoom(state), ...way.rooms, ...shutBy(state, way)];
  return roomMapOf(state)
    .nextTo(way.goal)
    .filter((room) => isStop(state, room) && isInReach(state, room) && !behind.includes(room));
}

/** The way that the map offers first: the nearest from which the party can walk on to the boss without turning back. */
export function wayOnwards(state: CampaignState): Way {
  const map = roomMapOf(state);
  const leadsOn = (walked: readonly Room[], room: Room): boolean =>
    walked.length + map.toExit(room) <= state.torches &&
    (room === map.exit ||
      map.nextTo(room).some((next) => !walked.includes(next) && leadsOn([...walked, room], next)));
  const onwards = waysOn(state).filter(
    ({ rooms, goal }) =>
      rooms.length > 0 &&
      goal !== map.exit &&
      isStop(state, goal) &&
      leadsOn([partyRoom(state), ...rooms.slice(0, -1)], goal),
  );
  // Of two that are as near, an elite is the one to choose on purpose.
  const ease = ({ rooms, goal }: Way): number => -2 * rooms.length - Number(goal.tile === TILE.elite);
  return onwards.length > 0 ? best(onwards, ease) : nearestWay(state);
}

/** What a way costs and shuts. Where there is no map to show them, also its steps and what lies beyond. */
export function describeWay(state: CampaignState, way: Way, hasMap: boolean = false): string {
  const { rooms, through, torches } = way;
  if (rooms.length === 0) return 'The party is here.';
  const steps = rooms.map((room, index) => POINTS[directionTo(rooms[index - 1] ?? state.position, room)]);
  const told = (words: string, some: readonly Room[]): string =>
    some.length > 0 ? `${words} ${listRooms(some)}` : '';
  return [
    `${hasMap ? 'Costs' : `${capitalised(steps.join(', '))}:`} ${counted(torches, 'torch')}${told(', through', through)}`,
    !hasMap && told('Leads to', roomsBeyond(state, way)),
    told('Shuts', shutBy(state, way)),
  ]
    .flatMap((sentence) => (sentence ? `${sentence}.` : []))
    .join(' ');
}

/** A room and the way to it. */
export function describeWalk(state: CampaignState, way: Way): string {
  return `${describeRoom(state, way.goal)} ${describeWay(state, way)}`;
}

export function describeTorches(state: CampaignState): string {
  return `${counted(state.torches, 'torch')} left, and the boss is ${counted(doorsToBoss(state), 'door')} away.`;
}

/** Every room in reach that has something in it, the nearest first. */
export function describeRooms(state: CampaignState): string[] {
  return roomsOf(state)
    .flatMap((room) => (room.tile !== TILE.blank && wayTo(state, room)) || [])
    .sort((one, other) => one.rooms.length - other.rooms.length)
    .map((way) => describeWalk(state, way));
}
