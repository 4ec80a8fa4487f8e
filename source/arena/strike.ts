import type { Creature } from './creature';

/** What one attack comes to. `lost` is the ordinary blow of a fighter who was petrified at the same moment. */
export type Blow =
  { readonly kind: 'hit'; readonly damage: number } | { readonly kind: 'charmed' | 'glare' | 'lost' };

export const CHARMED: Blow = { kind: 'charmed' };
const GLARE: Blow = { kind: 'glare' };
const LOST: Blow = { kind: 'lost' };

/** An attack that was made. Play feeds this the dice; the odds feed it every outcome. */
export function strike(
  attacker: Creature,
  defender: Creature,
  attackRoll: number,
  defenseRoll: number,
): Blow {
  if (attacker.petrifiesWith(attackRoll)) return GLARE;
  return { kind: 'hit', damage: Math.max(0, attackRoll - defenseRoll - defender.species.armor) };
}

/** What is left of a blow, given the one that comes back at the same moment. */
export function against(blow: Blow, counterBlow: Blow): Blow {
  return blow.kind === 'hit' && counterBlow.kind === 'glare' ? LOST : blow;
}

export function damageOf(blow: Blow): number {
  if (blow.kind === 'hit') return blow.damage;
  return blow.kind === 'glare' ? Infinity : 0;
}
