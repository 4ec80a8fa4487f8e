import type { Action } from './actions';
import type { Change } from './change';
import { healthAfter } from './events';
import {
  type Direction,
  DIRECTIONS,
  directionTo,
  isDirection,
  knownTiles,
  moved,
  type Point,
  TILE,
  tileAt,
} from './level';
import { findRoute, type Goal } from './route';
import type { MapRules, Phase } from './rule-set';
import { currentLevel, type DungeonState, type MemberOf } from './state';

/** The phase in which the party walks the map. */
export function exploring<State extends DungeonState, OwnEvent>(
  rules: MapRules<State, OwnEvent>,
): Phase<State, OwnEvent> {
  return {
    actions: (state) => [{ verb: 'explore' }, ...openDirections(state)],
    apply(change, { verb }) {
      if (isDirection(verb)) walk(rules, change, [moved(change.current.position, DIRECTIONS[verb])]);
      else explore(rules, change);
    },
  };
}

export function walk<State extends DungeonState, OwnEvent>(
  rules: MapRules<State, OwnEvent>,
  change: Change<State, OwnEvent>,
  route: readonly Point[],
): void {
  reportWalk(change, follow(rules, change, route));
}

function openDirections(state: DungeonState): Action[] {
  const { tiles } = currentLevel(state);
  return Object.entries(DIRECTIONS)
    .filter(([, offset]) => tileAt(tiles, moved(state.position, offset)) !== TILE.wall)
    .map(([verb]) => ({ verb }));
}

/** Follows a route until it ends, something comes into sight, or a tile starts something. */
function follow<State extends DungeonState, OwnEvent>(
  rules: MapRules<State, OwnEvent>,
  change: Change<State, OwnEvent>,
  route: readonly Point[],
): Point[] {
  const path: Point[] = [];
  for (const position of route) {
    path.push(position);
    change.set({ position });
    const sighted = rules.reveal?.(change);
    rules.enter(change, tileAt(change.level.tiles, position));
    if (sighted || change.current.phase !== 'explore') break;
  }
  return path;
}

/**
 * Walks on towards the most pressing goal until something happens. Under fog, that may be just the edge of the known,
 * and then the walk ends with the last of it.
 */
function explore<State extends DungeonState, OwnEvent>(
  rules: MapRules<State, OwnEvent>,
  change: Change<State, OwnEvent>,
): void {
  const path: Point[] = [];
  for (const isGoal of rules.goals(change.current)) {
    while (change.events.length === 0 && change.current.phase === 'explore') {
      const route = findRoute(knownTiles(change.level), change.current.position, isGoal);
      if (!route) break;
      path.push(...follow(rules, change, route));
    }
    if (path.length > 0) break;
  }
  reportWalk(change, path);
}

/** The walk comes before all that it led to. */
function reportWalk(change: Change, path: readonly Point[]): void {
  change.events.unshift({ type: 'moved', steps: path.length, path });
}

export interface Trap {
  readonly harmChance: number;
  readonly treasure: readonly [number, number];
  readonly mostDamage: number;
}

export function collectTreasure(change: Change, amount: number, inTrap: boolean = false): void {
  change.setTile(change.current.position, TILE.blank);
  change.party = change.party.gaining(amount);
  change.emit({ type: 'treasure', amount, inTrap });
}

export function springTrap<State extends DungeonState>(
  change: Change<State>,
  trap: Trap,
  wound: (member: MemberOf<State>, damage: number) => void,
): void {
  const { dice } = change;
  if (!dice.chance(trap.harmChance)) {
    collectTreasure(change, dice.between(...trap.treasure), true);
    return;
  }
  change.setTile(change.current.position, TILE.blank);
  const rolls = change.party.members.map((member) => ({ member, damage: dice.between(0, trap.mostDamage) }));
  change.emit({
    type: 'trap',
    wounds: rolls.map(({ member, damage }) => ({
      who: member.who,
      damage,
      health: healthAfter(member, damage),
    })),
  });
  for (const { member, damage } of rolls) wound(member, damage);
}

/** The single steps to the nearest known goal; none if there is no clear way. */
export function stepsTo(state: DungeonState, isGoal: Goal): Direction[] {
  const route = findRoute(knownTiles(currentLevel(state)), state.position, isGoal) ?? [];
  return route.map((point, step) => directionTo(route[step - 1] ?? state.position, point));
}
