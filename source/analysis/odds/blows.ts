import type { Creature } from '../../arena/creature';
import { type Blow, CHARMED, damageOf, modifiersOf, strike } from '../../arena/strike';
import { diceCount, type DiceSum, rollShowing } from '../../core/dice-sum';
import { at, remember, times } from '../../core/lists';
import type { Ladder } from './ladder';

/** One thing that an attack can come to. */
export interface DamageChance {
  readonly blow: Blow;
  /** The rung that it leaves the defender on. */
  readonly rung: number;
  chance: number;
}

/** For each rung of the defender, what one attack can do to it. The attacker's wounds never change its blows. */
export function woundsBy(attacker: Creature, defenders: Ladder): DamageChance[][] {
  const blowsByDefense = new Map<number, Map<Blow, number>>();
  return defenders.creatures.map((defender) => {
    const wounds = new Map<string, DamageChance>();
    for (const [blow, chance] of remember(blowsByDefense, diceCount(defender.defenseDice()), () =>
      allBlows(attacker, defender),
    )) {
      const rung = defenders.rungOf(defender.wounded(damageOf(blow)).condition);
      remember(wounds, `${blow.kind} ${rung}`, () => ({ blow, rung, chance: 0 })).chance += chance;
    }
    return [...wounds.values()];
  });
}

function allBlows(attacker: Creature, defender: Creature): Map<Blow, number> {
  const modifiers = modifiersOf(attacker, defender);
  const charm = modifiers.charm / 100;
  const blows = new Map<Blow, number>(charm > 0 ? [[CHARMED, charm]] : []);
  const byDamage = new Map<number, Blow>();
  const defenses = totalsOf(defender.defenseDice());
  for (const [attackRoll, attackChance] of totalsOf(attacker.species.attack)) {
    for (const [defenseRoll, defenseChance] of defenses) {
      const struck = strike(attacker, defender, attackRoll, defenseRoll, modifiers);
      const blow = remember(byDamage, damageOf(struck), () => struck);
      blows.set(blow, (blows.get(blow) ?? 0) + (1 - charm) * attackChance * defenseChance);
    }
  }
  return blows;
}

/** Each roll with its chance. The 0 that low dice count as may come more than once. */
function totalsOf(roll: DiceSum): [number, number][] {
  const dice = roll.dice.flatMap(({ count, sides }) => times(count, () => sides));
  let chances = Float64Array.of(1);
  for (const sides of dice) {
    const next = new Float64Array(chances.length + sides - 1);
    chances.forEach((chance, low) => {
      for (let face = 0; face < sides; face++) next[low + face] = at(next, low + face) + chance / sides;
    });
    chances = next;
  }
  return Array.from(chances, (chance, index) => [rollShowing(dice.length + index, roll), chance]);
}
