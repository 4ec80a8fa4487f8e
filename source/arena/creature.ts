import type { DiceSpec } from '../core/dice';
import type { Condition, Species } from './species';

export const RECOVERY_DIE: DiceSpec = { count: 1, sides: 10 };

export interface CreatureData extends Condition {
  readonly kind: string;
}

/** The duel reaches abilities and recovery only through this class. */
export abstract class Creature {
  readonly condition: Condition;

  constructor(
    readonly species: Species,
    condition?: Condition,
  ) {
    this.condition = condition ?? { strength: species.strength, revived: false };
  }

  abstract in(condition: Condition): Creature;

  get strength(): number {
    return this.condition.strength;
  }

  get fullStrength(): number {
    return (this.condition.revived ? this.species.abilities.revive : undefined) ?? this.species.strength;
  }

  get hasFallen(): boolean {
    return this.strength <= 0;
  }

  /** The chance, in percent, that an attack on this creature is never made. */
  get charm(): number {
    return this.species.abilities.charm ?? 0;
  }

  get defense(): DiceSpec {
    const { defense, abilities } = this.species;
    if (!abilities.mob) return defense;
    const lost = Math.floor((this.fullStrength - this.strength) / abilities.mob);
    return { count: Math.max(0, defense.count - lost), sides: defense.sides };
  }

  petrifiesWith(attackRoll: number): boolean {
    return attackRoll >= (this.species.abilities.glare ?? Infinity);
  }

  wounded(damage: number): Creature {
    if (damage === 0) return this;
    const { revived } = this.condition;
    const { revive } = this.species.abilities;
    if (damage < this.strength) return this.in({ strength: this.strength - damage, revived });
    return this.in(revive && !revived ? { strength: revive, revived: true } : { strength: 0, revived });
  }

  /** After a win, with the roll of the recovery die. */
  recovered(roll: number): Creature {
    const gain = Math.floor(((this.fullStrength - this.strength) * roll) / RECOVERY_DIE.sides);
    return this.in({ strength: this.strength + gain, revived: this.condition.revived });
  }

  toJSON(): CreatureData {
    return { kind: this.species.id, ...this.condition };
  }
}
