import type { Creature } from './creature';

export interface Rolls {
  readonly attack: number;
  readonly defense: number;
  readonly armor: number;
}

/** What one attack comes to. `lost` is the ordinary blow of a fighter who was petrified at the same moment. */
export type Blow = (
  { readonly kind: 'hit'; readonly damage: number } | { readonly kind: 'charmed' | 'glare' | 'lost' }
) & {
  /** None if it was charmed or lost, or in a round that an older version stored. */
  readonly rolls?: Rolls;
};

export const CHARMED: Blow = { kind: 'charmed' };
const LOST: Blow = { kind: 'lost' };

/** What holds for one fighter's attacks all through a duel, and so is asked of the two only once. */
export interface Modifiers {
  readonly charm: number;
  readonly armor: number;
  readonly least: number;
  readonly most: number;
}

export function modifiersOf(attacker: Creature, defender: Creature): Modifiers {
  return {
    charm: attacker.charmOf(defender),
    armor: attacker.armorOf(defender),
    least: attacker.leastDamage(),
    most: defender.mostDamageTaken(),
  };
}

/** An attack that was made. Play feeds this the dice; the odds feed it every outcome. */
export function strike(
  attacker: Creature,
  defender: Creature,
  attackRoll: number,
  defenseRoll: number,
  { armor, least, most }: Modifiers = modifiersOf(attacker, defender),
): Blow {
  if (attacker.petrifiesWith(attackRoll))
    return { kind: 'glare', rolls: { attack: attackRoll, defense: defenseRoll, armor } };
  const rolls = { attack: attackRoll + attacker.attackBonus(defender), defense: defenseRoll, armor };
  const damage = Math.min(most, Math.max(least, rolledDamage(rolls)));
  return { kind: 'hit', damage, rolls };
}

/** What the dice say. A sting deals more than this, and a ward takes less. */
export function rolledDamage({ attack, defense, armor }: Rolls): number {
  return Math.max(0, attack - defense - armor);
}

/** What is left of a blow, given the one that comes back at the same moment. */
export function against(blow: Blow, counterBlow: Blow): Blow {
  return blow.kind === 'hit' && counterBlow.kind === 'glare' ? LOST : blow;
}

export function damageOf(blow: Blow): number {
  if (blow.kind === 'hit') return blow.damage;
  return blow.kind === 'glare' ? Infinity : 0;
}
