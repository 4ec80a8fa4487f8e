import type { Identity } from '../dungeon/combatant';
import { attack } from './blows';
import { type Body, bodyOf, store, withStatus } from './bodies';
import { gainFocus } from './focus';
import { triggerRelics } from './perform';
import { reinforce, spawn } from './spawning';
import type { CampaignChange } from './state';
import type { Status } from './statuses';
import { harm, restore, suffer } from './wounds';

// The one vocabulary of skills, monsters' moves and relics.

export const STONE_TURNS = 2;

/** Whom a move is for, seen from the side of whoever makes it. */
export const AIMS = ['foe', 'foes', 'ally', 'allies', 'weakest', 'frailest', 'self'] as const;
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

/** The effects that are the mover's own, and come once however many targets there are. */
export function applyOwnEffect(change: CampaignChange, effect: Effect, by: Identity): void {
  if (effect.do === 'focus') gainFocus(change, by, effect.amount);
  const bleeder = effect.do === 'bleed' && bodyOf(change, by);
  if (bleeder) suffer(change, bleeder, 'strain', effect.amount);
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
    case 'strip':
      return strip(change, target);
    case 'focus':
    case 'bleed':
      return;
    case 'glare':
      return glare(change, target);
    case 'summon':
      return summon(change, effect.monster);
    default:
      return effect satisfies never;
  }
}

export function afflict(
  change: CampaignChange,
  by: Identity,
  target: Body,
  intended: Status,
  amount: number,
): void {
  let status = intended;
  for (const { rule } of target.statuses.list) status = rule.receives?.(status) ?? status;
  store(change, withStatus(target, status, amount));
  change.emit({ type: 'status', by, who: target.who, status, amount });
  if (target.who.side === 'party' || (status !== 'stun' && status !== 'weak')) return;
  for (const { rule, level } of target.statuses.list) rule.defies?.(change, target, level);
  triggerRelics(change, 'hindered', by, target.who);
}

function strip(change: CampaignChange, target: Body): void {
  if (shed(change, target, 'isBoon')) change.emit({ type: 'stripped', who: target.who });
}

function cure(change: CampaignChange, target: Body): void {
  if (shed(change, target, 'isAffliction')) change.emit({ type: 'cured', who: target.who });
}

/** Whether there was any such status to remove. */
function shed(change: CampaignChange, target: Body, trait: 'isAffliction' | 'isBoon'): boolean {
  const left = target.statuses.map(({ rule, level }) => (rule[trait] ? 0 : level));
  store(change, target.withStatuses(left));
  return left !== target.statuses;
}

function glare(change: CampaignChange, target: Body): void {
  const { who, statuses, health } = target;
  if (statuses.having('isShield')) return change.emit({ type: 'averted', who });
  change.emit({ type: 'petrified', who });
  harm(change, target.withStatuses(statuses.with('stun', STONE_TURNS)), health);
}

function summon(change: CampaignChange, kind: string): void {
  reinforce(change, spawn(change.current, kind, change.monsters.members));
}
