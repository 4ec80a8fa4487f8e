import { PLAY_LIMITS } from '../../core/limits';
import { at, best, clamp } from '../../core/lists';
import { indexOf, numbered } from '../../dungeon/actions';
import { isDirection, knownTiles, type Point, TILE, tileAt, withTile } from '../../dungeon/level';
import { collectTreasure, reportWalk, springTrap, Walking } from '../../dungeon/movement';
import { anyOf, type Goal } from '../../dungeon/route';
import { wound } from '../fight/wounds';
import type { OwnEvent } from '../model/events';
import { adjusted, bonusOf } from '../model/relics';
import {
  type CampaignChange,
  type CampaignPhase,
  type CampaignState,
  isSealed,
  tileUnderParty,
} from '../model/state';
import { planFloor } from './floor-plan';
import { reveal, somethingToFind } from './fog';
import { isDark, placesOf, routeTo } from './places';
import { isStop, partyRoom, type Room, roomMapOf, type Way, waysOn, wayThrough } from './route';

/** What stepping on each tile does. */
type Entrances = Readonly<Record<string, (change: CampaignChange) => void>>;

const TERRAIN: Entrances = {
  [TILE.treasure](change) {
    const { chest = [0, 0] } = change.current.content;
    collectTreasure(change, adjusted(change.current, 'greed', change.dice.between(...chest)));
  },
  [TILE.trap](change) {
    const { trap } = change.current.content;
    if (trap) springTrap(change, trap, (member, damage) => wound(change, member, damage));
  },
  [TILE.stairs](change) {
    if (isSealed(change.current)) change.emit({ type: 'sealed' });
    else arrive(change, change.current.depth + 1);
  },
};

/** Walking, and `go N` to a known place. `places` says what a lair, a camp, a shop and an event begin. */
export function exploringFloor(places: Entrances): CampaignPhase {
  const entrances = { ...TERRAIN, ...places };
  const walking = new Walking<CampaignState, OwnEvent>({
    reveal,
    goals,
    enter: (change, tile) =>
      isDark(change.current, tile) ? change.emit({ type: 'dark' }) : entrances[tile]?.(change),
  });
  const inRooms = followingRoutes(entrances);
  const onFoot: CampaignPhase = {
    actions: (state) => [...walking.actions(state), ...numbered('go', placesOf(state))],
    apply(change, action) {
      if (action.verb !== 'go') return walking.apply(change, action);
      walking.walk(change, routeTo(change.current, at(placesOf(change.current), indexOf(action))));
    },
  };
  return {
    actions: (state) => (state.content.route ? inRooms : onFoot).actions(state),
    apply: (change, action) => (change.current.content.route ? inRooms : onFoot).apply(change, action),
  };
}

/** A step leads through a door into the next room, and `explore` to the nearest place, the boss last. */
function followingRoutes(entrances: Entrances): CampaignPhase {
  return {
    actions: (state) => [
      { verb: 'explore' },
      ...partyRoom(state)
        .doors.filter((door) => wayThrough(state, door))
        .map((verb) => ({ verb })),
      ...numbered('go', waysOn(state)),
    ],
    apply(change, action) {
      const { current } = change;
      const { verb } = action;
      const way = isDirection(verb)
        ? wayThrough(current, verb)
        : verb === 'go'
          ? at(waysOn(current), indexOf(action))
          : nearestWay(current);
      if (!way) return;
      const stop = way.through[0] ?? way.goal;
      const path: Point[] = [];
      for (const room of way.rooms.slice(0, way.rooms.indexOf(stop) + 1))
        path.push(...passDoor(change, room));
      reportWalk(change, path);
      entrances[tileUnderParty(change.current)]?.(change);
    },
  };
}

export function nearestWay(state: CampaignState): Way {
  return best(waysOn(state), ({ rooms, goal }) => {
    if (goal === roomMapOf(state).exit) return -PLAY_LIMITS.supply;
    return rooms.length > 0 && isStop(state, goal) ? -rooms.length : -Infinity;
  });
}

/** Returns the two tiles that are walked. */
function passDoor(change: CampaignChange, { x, y }: Room): Point[] {
  const { position, torches } = change.current;
  change.set({ position: { x, y }, cameFrom: position, torches: Math.max(0, torches - 1) });
  lookNextDoor(change);
  return [
    { x: (position.x + x) / 2, y: (position.y + y) / 2 },
    { x, y },
  ];
}

function lookNextDoor(change: CampaignChange): void {
  const { current, level } = change;
  const unseen = roomMapOf(current)
    .nextTo(partyRoom(current))
    .filter(({ tile }) => tile === TILE.unseen);
  if (unseen.length === 0) return;
  const seen = unseen.reduce(
    (known, room) => withTile(known, room, tileAt(level.tiles, room)),
    knownTiles(level),
  );
  change.level = { ...level, fog: { seen, rooms: [] } };
  change.emit({ type: 'sighted', tiles: unseen.map((room) => tileAt(seen, room)) });
}

function goals(state: CampaignState): Goal[] {
  const unvisitedShop = state.stock ? [] : [TILE.shop];
  const fights = isSealed(state) ? [TILE.monster, TILE.elite] : [];
  const places = [...fights, TILE.event, TILE.camp, ...unvisitedShop, TILE.boss, TILE.stairs];
  return [somethingToFind, ...places.filter((tile) => !isDark(state, tile)).map((tile) => anyOf(tile))];
}

export function arrive(change: CampaignChange, depth: number): void {
  const { current } = change;
  const { content, seed, levels, party } = current;
  const { level, entrance, lairs, sites, torches } = planFloor(content, seed, depth, {
    pupils: party.members.map(({ kind }) => kind),
    isBossTwisted: bonusOf(current, 'twisted') > 0,
  });
  change.set({
    phase: 'explore',
    depth,
    levels: [...levels.slice(0, depth), level],
    position: entrance,
    ...(content.route && { cameFrom: entrance }),
    lairs,
    sites,
    torches: clamp(torches + bonusOf(current, 'torches'), 0, PLAY_LIMITS.supply),
    stock: null,
  });
  if (depth > 0) change.emit({ type: 'stairs', level: depth + 1 });
  if (!content.route) reveal(change);
}
