// The one vocabulary of skills, monsters' moves and relics.

import { PLAY_LIMITS } from '../../core/limits';
import type { Identity } from '../../dungeon/combatant';
import type { Status } from './statuses';

/** Whom a move is for, seen from the side of whoever makes it. */
export const AIMS = ['foe', 'foes', 'ally', 'allies', 'weakest', 'frailest', 'self'] as const;

export type Aim = (typeof AIMS)[number];

export interface Damage {
  readonly do: 'damage';
  readonly amount: number;
  readonly times?: number;
  /** The blow ignores armor. */
  readonly pierce?: boolean;
  /** Struck from afar, so that neither charm nor thorns answer it. */
  readonly ranged?: boolean;
  /** Heals the attacker by the health that it takes. */
  readonly drain?: boolean;
  /** Doubled against a target at half health or less. */
  readonly finisher?: boolean;
  /** Doubled against a target with an affliction. */
  readonly exploit?: boolean;
  /** Each blow adds the attacker's block or missing health, or the target's poison. */
  readonly plus?: 'block' | 'wounds' | 'poison';
  /** The focus that a kill earns. */
  readonly refund?: number;
}

export type Effect =
  | Damage
  | { readonly do: 'heal'; readonly amount: number }
  | { readonly do: 'status'; readonly status: Status; readonly amount: number; readonly onSelf?: boolean }
  | { readonly do: 'focus' | 'bleed'; readonly amount: number }
  | { readonly do: 'cure' | 'glare' | 'strip' }
  | { readonly do: 'summon'; readonly monster: string };

export interface Move {
  readonly aim: Aim;
  readonly effects: readonly Effect[];
}

/** The move that a monster has announced. */
export interface Intent extends Move {
  readonly name: string;
  readonly target: Identity | null;
}

/** An effect whose `amount` grows by `perPower` for each point of its user's power, rounded up. */
export type Scaling = Effect & { readonly perPower?: number };

/** Effects as content writes them, with the numbers for this power. */
export function scaled(effects: readonly Scaling[], power: number): Effect[] {
  return effects.map(({ perPower = 0, ...effect }) =>
    'amount' in effect
      ? { ...effect, amount: Math.min(Math.ceil(effect.amount + perPower * power), PLAY_LIMITS.amount) }
      : effect,
  );
}
