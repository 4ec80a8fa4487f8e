import type { DiceSum } from '../core/dice-sum';
import type { Condition, Species } from './species';

export const RECOVERY_SIDES = 10;

export type CreatureClass = new (species: Species, condition?: Condition) => Creature;

export interface CreatureData extends Condition {
  readonly kind: string;
}

/** How a creature without abilities fights. Each ability overrides some of this, and the duel knows nothing else. */
export abstract class Creature {
  // Every wound makes a new creature, and V8 is slow to define fields that many subclasses share.
  declare readonly species: Species;
  declare readonly condition: Condition;

  constructor(species: Species, condition?: Condition) {
    this.species = species;
    this.condition = condition ?? { strength: species.strength, revived: false };
  }

  /** The same creature, of the same class, in another condition. */
  in(condition: Condition): Creature {
    return new (this.constructor as CreatureClass)(this.species, condition);
  }

  get strength(): number {
    return this.condition.strength;
  }

  get fullStrength(): number {
    return this.species.strength;
  }

  get hasFallen(): boolean {
    return this.strength <= 0;
  }

  /** The chance, in percent, that an attack on this creature is never made. */
  charmChance(): number {
    return 0;
  }

  defenseDice(): DiceSum {
    return this.species.defense;
  }

  petrifiesWith(_attackRoll: number): boolean {
    return false;
  }

  /** How much of a defender's charm works on this attacker. */
  charmOf(defender: Creature): number {
    return defender.charmChance();
  }

  /** How much of a defender's armor counts against this attacker. */
  armorOf(defender: Creature): number {
    return defender.species.armor;
  }

  /** Added to the attack roll, unless that petrifies. */
  attackBonus(_defender: Creature): number {
    return 0;
  }

  leastDamage(): number {
    return 0;
  }

  mostDamageTaken(): number {
    return Infinity;
  }

  wounded(damage: number): Creature {
    if (damage === 0) return this;
    if (damage >= this.strength) return this.felled();
    return this.in({ strength: this.strength - damage, revived: this.condition.revived });
  }

  /** What a wound that takes all its strength leaves of it. */
  protected felled(): Creature {
    return this.in({ strength: 0, revived: this.condition.revived });
  }

  /** After a win, with the roll of the recovery die. */
  recovered(roll: number): Creature {
    const gain = Math.floor(((this.fullStrength - this.strength) * roll) / RECOVERY_SIDES);
    return this.in({ strength: this.strength + gain, revived: this.condition.revived });
  }

  toJSON(): CreatureData {
    return { kind: this.species.id, ...this.condition };
  }
}
