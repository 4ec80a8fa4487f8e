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
export class Walking<State extends DungeonState, OwnEvent> implements Phase<State, OwnEvent> {
  constructor(private readonly rules: MapRules<State, OwnEvent>) {}

  actions(state: State): Action[] {
    const { tiles } = currentLevel(state);
    const open = Object.entries(DIRECTIONS).filter(
      ([, offset]) => tileAt(tiles, moved(state.position, offset)) !== TILE.wall,
    );
    return [{ verb: 'explore' }, ...open.map(([verb]) => ({ verb }))];
  }

  apply(change: Change<State, OwnEvent>, { verb }: Action): void {
    if (isDirection(verb)) this.walk(change, [moved(change.current.position, DIRECTIONS[verb])]);
    else this.explore(change);
  }

  walk(change: Change<State, OwnEvent>, route: readonly Point[]): void {
    reportWalk(change, this.follow(change, route));
  }

  /** Follows a route until it ends, something comes into sight, or a tile starts something. */
  private follow(change: Change<State, OwnEvent>, route: readonly Point[]): Point[] {
    const path: Point[] = [];
    for (const position of route) {
      path.push(position);
      change.set({ position });
      const sighted = this.rules.reveal?.(change);
      this.rules.enter(change, tileAt(change.level.tiles, position));
      if (sighted || change.current.phase !== 'explore') break;
    }
    return path;
  }

  /**
   * Walks on towards the most pressing goal until something happens. Under fog, that may be just the edge of the known,
   * and then the walk ends with the last of it.
   */
  private explore(change: Change<State, OwnEvent>): void {
    const path: Point[] = [];
    for (const isGoal of this.rules.goals(change.current)) {
      while (change.events.length === 0 && change.current.phase === 'explore') {
        const route = findRoute(knownTiles(change.level), change.current.position, isGoal);
        if (!route) break;
        path.push(...this.follow(change, route));
      }
      if (path.length > 0) break;
    }
    reportWalk(change, path);
  }
}

/** The walk comes before all that it led to. */
export function reportWalk(change: Change, path: readonly Point[]): void {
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
