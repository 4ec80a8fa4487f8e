// A floor of rooms and doors in words: what the map shows, for those who have no map.

import {
  doorsToBoss,
  isInReach,
  isStop,
  partyRoom,
  type Room,
  roomMapOf,
  roomsOf,
  shutBy,
  type Way,
  wayTo,
} from '../../campaign/map/route';
import type { CampaignState } from '../../campaign/model/state';
import { countEach } from '../../core/lists';
import { directionTo, TILE } from '../../dungeon/level';
import { POINTS } from '../dungeon/map';
import { capitalised, counted, listed } from '../words';
import { describePlace } from './choices';
import { tileName } from './tiles';

export const ROUTE_RULE =
  'Each door costs a torch, and a fight bars what lies behind it. The party keeps enough torches to reach the boss: a room that would take more is out of reach.';

/** The kinds of some rooms, such as "2 fights and the shop". */
function listRooms(rooms: readonly Room[]): string {
  return listed(
    [...countEach(rooms.map(roomName))].map(([name, count]) =>
      count > 1 ? counted(count, name) : `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`,
    ),
  );
}

export function roomName({ tile }: Room): string {
  return ROOM_NAMES[tile] ?? tileName(tile);
}

const ROOM_NAMES: Readonly<Record<string, string>> = {
  [TILE.monster]: 'fight',
  [TILE.treasure]: 'chest',
  [TILE.blank]: 'empty room',
  [TILE.unseen]: 'unseen room',
};

/** What a way costs, what it passes through and leads to, and what it puts out of reach. */
export function describeWay(state: CampaignState, way: Way): string {
  const { rooms, through, goal, torches } = way;
  if (rooms.length === 0) return 'Here.';
  const map = roomMapOf(state);
  const shut = shutBy(state, way);
  const beyond = map
    .nextTo(goal)
    .filter(
      (room) =>
        isStop(state, room) &&
        isInReach(state, room) &&
        !shut.includes(room) &&
        !rooms.includes(room) &&
        room !== partyRoom(state),
    );
  const steps = rooms.map((room, index) => POINTS[directionTo(rooms[index - 1] ?? state.position, room)]);
  return [
    `${capitalised(steps.join(', '))}: ${counted(torches, 'torch')}${through.length > 0 ? `, through ${listRooms(through)}` : ''}.`,
    beyond.length > 0 && `Leads to ${listRooms(beyond)}.`,
    shut.length > 0 && `Shuts ${listRooms(shut)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The same beside a map, which shows the steps and what lies beyond. */
export function describeWayBriefly(state: CampaignState, way: Way): string {
  const { rooms, through, torches } = way;
  if (rooms.length === 0) return 'The party is here.';
  const shut = shutBy(state, way);
  const cost = `Costs ${counted(torches, 'torch')}${through.length > 0 ? `, through ${listRooms(through)}` : ''}.`;
  return shut.length > 0 ? `${cost} Shuts ${listRooms(shut)}.` : cost;
}

export function describeTorches(state: CampaignState): string {
  return `${counted(state.torches, 'torch')} left, and the boss is ${counted(doorsToBoss(state), 'door')} away.`;
}

/** Every room in reach that has something in it, the nearest first. */
export function describeRooms(state: CampaignState): string[] {
  return roomsOf(state)
    .flatMap((room) => (room.tile !== TILE.blank && wayTo(state, room)) || [])
    .sort((one, other) => one.rooms.length - other.rooms.length)
    .map(
      (way) =>
        `${way.goal.tile === TILE.unseen ? 'Unseen' : describePlace(state, way.goal)}. ${describeWay(state, way)}`,
    );
}
