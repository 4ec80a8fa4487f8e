// Where to go on a floor of rooms and doors: the search that tactical and master share, and the habits that it is
// measured against.

import { spawnGroup } from '../../campaign/fight/spawning';
import { nearestWay } from '../../campaign/map/exploring';
import { groupAt, lairAt } from '../../campaign/map/places';
import {
  holdsFight,
  isStop,
  partyRoom,
  type Room,
  roomMapOf,
  roomsOf,
  setOutOn,
  wayTo,
} from '../../campaign/map/route';
import type { Foe } from '../../campaign/model/bodies';
import { adjusted } from '../../campaign/model/relics';
import { type CampaignState, isLastFloor } from '../../campaign/model/state';
import { best, clamp, remember, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { fullHealthOf, healthOf, powerOf } from '../../dungeon/combatant';
import { TILE } from '../../dungeon/level';

/** What the party has to spend on a floor. */
export interface Means {
  readonly health: number;
  readonly torches: number;
  readonly treasure: number;
}

/** One way to use a room: what it is worth, and what the party has afterwards. */
export interface Visit {
  readonly gain: number;
  readonly after: Means;
}

interface Walk {
  /** Every room that is entered before the boss's, with those that are only walked through. */
  readonly rooms: readonly Room[];
  readonly worth: number;
}

/** Players' campaigns can have 99 torches, and the walks grow in number with each. */
const MOST_SPARE = 6;

/** Tries every walk to the boss that the torches allow. `visits` is asked only about a room that is new to the walk. */
export function bestWalk(
  state: CampaignState,
  means: Means,
  visits: (room: Room, now: Means) => readonly Visit[],
  worthAtBoss: (now: Means) => number,
): Walk {
  const map = roomMapOf(state);
  const start = partyRoom(state);
  const search = (room: Room, doors: number, now: Means, entered: readonly Room[]): Walk => {
    let found: Walk = { rooms: entered, worth: -Infinity };
    for (const next of map.nextTo(room)) {
      if (map.toExit(next) >= doors) continue;
      const isNew = next !== start && !entered.includes(next) && isStop(state, next);
      const walks =
        next === map.exit
          ? [{ rooms: entered, worth: worthAtBoss(now) }]
          : (isNew ? visits(next, now) : [{ gain: -WASTED_DOOR, after: now }]).map(({ gain, after }) => {
              const { rooms, worth } = search(next, doors - 1, after, [...entered, next]);
              return { rooms, worth: worth + gain };
            });
      for (const walk of walks) if (walk.worth > found.worth) found = walk;
    }
    return found;
  };
  if (start === map.exit) return { rooms: [], worth: worthAtBoss(means) };
  const shortest = map.toExit(start);
  return search(start, clamp(means.torches, shortest, shortest + MOST_SPARE), means, []);
}

/** Of two walks that are otherwise alike, the shorter is better. */
const WASTED_DOOR = 0.01;

/** The command that begins a walk. */
function beginWalk(state: CampaignState, { rooms }: Walk): Action {
  const stop = rooms.findIndex((room) => isStop(state, room));
  const goal = rooms[stop] ?? roomMapOf(state).exit;
  const way = goal && wayTo(state, goal);
  return (way && setOutOn(state, way)) ?? { verb: 'explore' };
}

export function meansOfParty({ party, torches }: CampaignState): Means {
  return { health: healthOf(party), torches, treasure: party.treasure };
}

/** The worth of what a room gives, on the scale of worth.ts. */
const PRIZE = { fight: 20, elite: 27, event: 9, chest: 4, study: 13, unseen: 9, ware: 14 };
/** What a fight costs, for each round that its monsters' health would last against the party's power, in their power. */
const LOSS = 0.2;
const ELITE_LOSS = 1.5;
/** The worth of being spared a fight that takes all the health that is left, and of meeting the boss at full health. */
const DANGER = 60;
const FULL_HEALTH = 45;
const REST = 0.5;

/** Tactical's plan, from the numbers that the map shows. */
export function planByNumbers(state: CampaignState): Action {
  const { party, content } = state;
  const full = fullHealthOf(party);
  const power = Math.max(1, powerOf(party));
  const price = Math.max(1, adjusted(state, 'prices', content.shop.relicPrice[1]));
  const groups = new Map<Room, Foe[]>();
  const fight = (room: Room, now: Means): Visit => {
    const foes = remember(groups, room, () =>
      spawnGroup(state, groupAt(state, room) ?? [], lairAt(state, room)?.twist),
    );
    const isElite = room.tile === TILE.elite;
    const loss =
      (LOSS * (isElite ? ELITE_LOSS : 1) * sum(foes, (foe) => foe.health) * sum(foes, (foe) => foe.power)) /
      power /
      2;
    const prize = (isElite ? PRIZE.elite : PRIZE.fight) / (isLastFloor(state) ? 2 : 1);
    return {
      gain: prize - DANGER * Math.min(2, loss / now.health) ** 2,
      after: {
        ...now,
        health: Math.max(party.size, now.health - loss),
        treasure: now.treasure + sum(foes, (foe) => foe.reward),
      },
    };
  };
  const raising = state.fallen.length > 0 ? FULL_HEALTH : 0;
  const visits = (room: Room, now: Means): Visit[] => {
    if (holdsFight(room)) return [fight(room, now)];
    if (room.tile === TILE.camp)
      return [
        { gain: Math.max(PRIZE.study, raising), after: now },
        { gain: 0, after: { ...now, health: Math.min(full, now.health + REST * full) } },
      ];
    if (room.tile === TILE.shop) {
      const wares = Math.min(3, Math.floor(now.treasure / price));
      return [{ gain: wares * PRIZE.ware + (wares > 0 ? raising : 0), after: now }];
    }
    const gain =
      room.tile === TILE.event ? PRIZE.event : room.tile === TILE.treasure ? PRIZE.chest : PRIZE.unseen;
    return [{ gain, after: now }];
  };
  const worthAtBoss = ({ health }: Means): number => -2 * FULL_HEALTH * (1 - health / full) ** 1.5;
  return beginWalk(state, bestWalk(state, meansOfParty(state), visits, worthAtBoss));
}

/** Goes to the nearest room of a kind for as long as one is in reach, and otherwise to the nearest place. */
function firstTo(tile?: string): (state: CampaignState) => Action {
  return (state) => {
    const ways = roomsOf(state).flatMap((room) => (room.tile === tile && wayTo(state, room)) || []);
    const way = ways.length > 0 ? best(ways, ({ rooms }) => -rooms.length) : nearestWay(state);
    return setOutOn(state, way) ?? { verb: 'explore' };
  };
}

/** Ways to choose a route without planning it. */
export const ROUTE_HABITS = {
  'nearest first': firstTo(),
  'elites first': firstTo(TILE.elite),
  'plain fights first': firstTo(TILE.monster),
};
