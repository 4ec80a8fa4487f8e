import { clamp } from '../../core/lists';
import type { Identity } from '../../dungeon/combatant';
import type { Hero } from '../model/bodies';
import type { Skill } from '../model/content';
import { bonusOf, mostFocus } from '../model/relics';
import type { CampaignChange, CampaignState } from '../model/state';
import { triggerRelics } from './effects';
import { suffer } from './wounds';

/** Changes the focus within its limits, and returns how much was really gained or lost. */
export function shiftFocus(change: CampaignChange, amount: number): number {
  const before = change.current.focus;
  change.set({ focus: clamp(before + amount, 0, mostFocus(change.current)) });
  return change.current.focus - before;
}

export function gainFocus(change: CampaignChange, by: Identity, offered: number): void {
  const amount = shiftFocus(change, offered);
  if (amount !== 0) change.emit({ type: 'focus', by, amount });
  if (offered > 0 && amount < offered) triggerRelics(change, 'overflow', by, undefined, offered - amount);
}

export function canAfford(state: CampaignState, member: Hero, { cost = 0 }: Skill): boolean {
  if (cost <= state.focus) return true;
  const blood = bloodFor(state, cost);
  return blood > 0 && blood < member.health;
}

export function pay(change: CampaignChange, member: Hero, cost: number): void {
  const blood = bloodFor(change.current, cost);
  shiftFocus(change, -cost);
  if (blood > 0) suffer(change, member, 'strain', blood);
}

/** The health that stands in for missing focus, where a relic allows that. */
function bloodFor(state: CampaignState, cost: number): number {
  return (cost - state.focus) * bonusOf(state, 'blood');
}
