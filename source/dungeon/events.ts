import { sum } from '../core/lists';
import type { Combatant, Identity } from './combatant';
import type { Point } from './level';

// Throughout, `health` is what the subject has left afterwards, so that events alone can drive an animation.

interface AttackEvent {
  readonly type: 'attack';
  readonly by: Identity;
  readonly who: Identity;
  readonly hit: boolean;
  readonly damage: number;
  readonly health: number;
  readonly blocked?: number;
  readonly ranged?: boolean;
}

/** A monster as it enters a fight. */
export interface Arrival {
  readonly who: Identity;
  readonly health: number;
}

export interface Wound extends Arrival {
  readonly damage: number;
}

/** What can happen in any dungeon. A rule set may add events of its own. */
export type DungeonEvent =
  | AttackEvent
  | { readonly type: 'started' | 'fled' | 'cornered' | 'autoLimit' | 'won' }
  | { readonly type: 'fell' | 'autoStopped'; readonly who: Identity }
  /** Format version 1 stored no `path`, so it is empty in the oldest games. */
  | { readonly type: 'moved'; readonly steps: number; readonly path: readonly Point[] }
  | { readonly type: 'treasure'; readonly amount: number; readonly inTrap: boolean }
  | { readonly type: 'trap'; readonly wounds: readonly Wound[] }
  | { readonly type: 'stairs'; readonly level: number }
  | { readonly type: 'fight'; readonly monsters: readonly Arrival[] }
  | {
      readonly type: 'heal';
      readonly by: Identity;
      readonly who: Identity;
      readonly amount: number;
      readonly health: number;
    }
  | { readonly type: 'victory'; readonly reward: number }
  | { readonly type: 'lost'; readonly killer: string | null };

/** All the damage that some events deal to one combatant, whichever rule set they are from. */
export function damageTo(who: Identity, events: readonly unknown[]): number {
  return sum(events as readonly Partial<Wound>[], (event) => (event.who?.is(who) && event.damage) || 0);
}

export function healthAfter(target: Combatant, damage: number): number {
  return Math.max(0, target.health - damage);
}
