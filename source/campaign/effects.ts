import type { Identity } from '../dungeon/combatant';
import { attack } from './blows';
import { type Body, store, withStatus } from './bodies';
import { spawn } from './spawning';
import type { CampaignChange } from './state';
import type { Status } from './statuses';
import { harm, restore } from './wounds';

// The one vocabulary of skills, monsters' moves and relics.

export const STONE_TURNS = 2;

/** Whom a move is for, seen from the side of whoever makes it. */
export const AIMS = ['foe', 'foes', 'ally', 'allies', 'weakest', 'self'] as const;
export type Aim = (typeof AIMS)[number];

export interface Damage {
  readonly do: 'damage';
  readonly amount: number;
  readonly times?: number;
  /** Ignores armor. */
  readonly pierce?: boolean;
  /** Struck from afar, so that neither charm nor thorns answer it. */
  readonly ranged?: boolean;
  /** Heals the attacker by the health that it takes. */
  readonly drain?: boolean;
  /** Doubled against a target at half health or less. */
  readonly finisher?: boolean;
}

export type Effect =
  | Damage
  | { readonly do: 'heal'; readonly amount: number }
  | { readonly do: 'status'; readonly status: Status; readonly amount: number; readonly onSelf?: boolean }
  | { readonly do: 'cure' | 'glare' }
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

export function applyEffect(
  change: CampaignChange,
  effect: Effect,
  by: Identity,
  target: Body,
): 'missed' | void {
  switch (effect.do) {
    case 'damage':
      return attack(change, effect, by, target);
    case 'heal':
      return restore(change, by, target, effect.amount);
    case 'status':
      return afflict(change, by, target, effect.status, effect.amount);
    case 'cure':
      return cure(change, target);
    case 'glare':
      return glare(change, target);
    case 'summon':
      return summon(change, effect.monster);
  }
}

function afflict(change: CampaignChange, by: Identity, target: Body, intended: Status, amount: number): void {
  let status = intended;
  for (const { rule } of target.statuses.list) status = rule.receives?.(status) ?? status;
  store(change, withStatus(target, status, amount));
  change.emit({ type: 'status', by, who: target.who, status, amount });
}

function cure(change: CampaignChange, target: Body): void {
  if (!target.statuses.having('isAffliction')) return;
  store(
    change,
    target.withStatuses(target.statuses.map(({ rule, level }) => (rule.isAffliction ? 0 : level))),
  );
  change.emit({ type: 'cured', who: target.who });
}

function glare(change: CampaignChange, target: Body): void {
  const { who, statuses, health } = target;
  if (statuses.having('isShield')) return change.emit({ type: 'averted', who });
  change.emit({ type: 'petrified', who });
  harm(change, target.withStatuses(statuses.with('stun', STONE_TURNS)), health);
}

function summon(change: CampaignChange, kind: string): void {
  if (change.monsters.isFull) return;
  const monster = spawn(change.current, kind, change.monsters.members);
  change.monsters = change.monsters.joinedBy(monster);
  change.emit({ type: 'summoned', who: monster.who, health: monster.health });
}
