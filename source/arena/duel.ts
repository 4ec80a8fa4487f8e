import type { Dice } from '../core/dice';
import type { DiceSum } from '../core/dice-sum';
import { type Creature, RECOVERY_SIDES } from './creature';
import type { Both, Team } from './species';

interface Rolls {
  readonly attack: number;
  readonly defense: number;
  readonly armor: number;
}

/** What one attack comes to. `lost` is the ordinary blow of a fighter who was petrified at the same moment. */
export type Blow = (
  { readonly kind: 'hit'; readonly damage: number } | { readonly kind: 'charmed' | 'glare' | 'lost' }
) & {
  /** Missing from a charmed or lost blow, and from a round that an older version stored. */
  readonly rolls?: Rolls;
};

export const CHARMED: Blow = { kind: 'charmed' };
const LOST: Blow = { kind: 'lost' };

/** What holds for one fighter's attacks all through a duel, and so is asked of the two only once. */
interface Modifiers {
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

/** This many exchanges in a row that hurt nobody end a duel as a tie. */
export const STALEMATE = 100;

export interface Exchange {
  /** The blow that each team's fighter dealt. */
  readonly blows: Both<Blow>;
  readonly before: Both<Creature>;
  readonly after: Both<Creature>;
}

interface DuelResult {
  readonly fighters: Both<Creature>;
  /** The winner, after its recovery. There is none after a tie. */
  readonly survivor: { readonly team: Team; readonly creature: Creature } | undefined;
}

export function fightDuel(
  start: Both<Creature>,
  dice: Dice,
  watch?: (exchange: Exchange) => void,
): DuelResult {
  const modifiers = { a: modifiersOf(start.a, start.b), b: modifiersOf(start.b, start.a) };
  let fighters = start;
  while (!fighters.a.hasFallen && !fighters.b.hasFallen) {
    const hurt = tradeUntilHurt(fighters, modifiers, dice, watch);
    if (!hurt) break;
    fighters = hurt;
  }
  if (fighters.a.hasFallen === fighters.b.hasFallen) return { fighters, survivor: undefined };
  const team = fighters.b.hasFallen ? 'a' : 'b';
  return {
    fighters,
    survivor: { team, creature: fighters[team].recovered(dice.between(1, RECOVERY_SIDES)) },
  };
}

/** The fighters after the next exchange that hurts either, or nothing at a stalemate. */
function tradeUntilHurt(
  before: Both<Creature>,
  modifiers: Both<Modifiers>,
  dice: Dice,
  watch?: (exchange: Exchange) => void,
): Both<Creature> | undefined {
  const { a, b } = before;
  const defenseOfA = a.defenseDice();
  const defenseOfB = b.defenseDice();
  for (let quiet = 0; quiet < STALEMATE; quiet++) {
    const byA = attack(a, b, defenseOfB, modifiers.a, dice);
    const byB = attack(b, a, defenseOfA, modifiers.b, dice);
    const blows = { a: against(byA, byB), b: against(byB, byA) };
    const toA = damageOf(blows.b);
    const toB = damageOf(blows.a);
    const after = toA + toB > 0 ? { a: a.wounded(toA), b: b.wounded(toB) } : before;
    watch?.({ blows, before, after });
    if (after !== before) return after;
  }
  return undefined;
}

function attack(
  attacker: Creature,
  defender: Creature,
  defense: DiceSum,
  modifiers: Modifiers,
  dice: Dice,
): Blow {
  if (dice.chance(modifiers.charm)) return CHARMED;
  return strike(attacker, defender, dice.roll(attacker.species.attack), dice.roll(defense), modifiers);
}
