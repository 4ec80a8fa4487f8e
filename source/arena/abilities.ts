import { diceCount, type DiceSum, highestRoll, withoutSmallest } from '../core/dice-sum';
import { LIMITS } from '../core/limits';
import type { Creature } from './creature';
import type { Species } from './species';

/** All that the rules know of one ability. A species gives it a number, such as the 12 of `glare 12`. */
export interface Ability {
  /** The numbers that the ability may have, in a creature file and in a stored tournament. */
  readonly range: readonly [lowest: number, highest: number];
  /**
   * The exact solver assumes that a creature's wounds change nothing about the blows but its own defense dice.
   * An ability that breaks this says false, and all odds with it are estimates.
   */
  readonly isSolvable: boolean;
  /** A subclass that overrides the methods which the ability changes. */
  grantedTo(Base: typeof Creature): typeof Creature;
  /** False if the ability makes no difference to this species with this number. */
  canHappen(number: number, species: Species): boolean;
}

/** The most strength that a species has in any of its lives. */
function mostStrength({ strength, abilities }: Species): number {
  return Math.max(strength, abilities.revive ?? 0);
}

/** Attacks on the creature are not made this percentage of the time. */
const charm: Ability = {
  range: [0, 100],
  isSolvable: true,
  grantedTo: (Base) =>
    class Charming extends Base {
      override charmChance(): number {
        return this.species.abilities.charm!;
      }
    },
  canHappen: (percent) => percent > 0,
};

/** An attack roll of this or more petrifies. */
const glare: Ability = {
  range: [1, LIMITS.roll],
  isSolvable: true,
  grantedTo: (Base) =>
    class Glaring extends Base {
      override petrifiesWith(attackRoll: number): boolean {
        return attackRoll >= this.species.abilities.glare!;
      }
    },
  canHappen: (roll, { attack }) => roll <= highestRoll(attack),
};

/** One defense die fewer, the smallest first, for each this many points of missing strength. */
const mob: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Mob extends Base {
      override defenseDice(): DiceSum {
        const lost = Math.floor((this.fullStrength - this.strength) / this.species.abilities.mob!);
        return withoutSmallest(super.defenseDice(), lost);
      }
    },
  canHappen: (points, species) => diceCount(species.defense) > 0 && points < mostStrength(species),
};

/** The creature gets up once, with this as its strength and its full strength. Harry Potter's is called Hogwarts. */
const revive: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Reviving extends Base {
      override get fullStrength(): number {
        return this.condition.revived ? this.species.abilities.revive! : super.fullStrength;
      }

      protected override felled(): Creature {
        if (this.condition.revived) return super.felled();
        return this.in({ strength: this.species.abilities.revive!, revived: true });
      }
    },
  canHappen: () => true,
};

/** The creature's blows ignore this much armor. */
const pierce: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Piercing extends Base {
      override armorOf(defender: Creature): number {
        return Math.max(0, super.armorOf(defender) - this.species.abilities.pierce!);
      }
    },
  canHappen: () => true,
};

/** Each attack that the creature makes deals at least this much, whatever the dice and the armor. */
const sting: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Stinging extends Base {
      override leastDamage(): number {
        return this.species.abilities.sting!;
      }
    },
  canHappen: () => true,
};

/** No blow takes more than this from the creature. A glare still petrifies. */
const ward: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Warded extends Base {
      override mostDamageTaken(): number {
        return this.species.abilities.ward!;
      }
    },
  canHappen: (most, species) => most < mostStrength(species),
};

/** The strength from which a species is a giant, however wounded. */
export const GIANT = 18;

/** This much more attack against a giant. */
const slayer: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Slaying extends Base {
      override attackBonus(defender: Creature): number {
        const isGiant = defender.species.strength >= GIANT;
        return super.attackBonus(defender) + (isGiant ? this.species.abilities.slayer! : 0);
      }
    },
  canHappen: () => true,
};

/** A rival's charm is this many percentage points weaker against the creature. */
const aim: Ability = {
  range: [1, 100],
  isSolvable: true,
  grantedTo: (Base) =>
    class Aiming extends Base {
      override charmOf(defender: Creature): number {
        return Math.max(0, super.charmOf(defender) - this.species.abilities.aim!);
      }
    },
  canHappen: () => true,
};

/** After a win the creature regains this much, on top of the usual recovery. */
const regenerate: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Regenerating extends Base {
      override recovered(roll: number): Creature {
        const { condition } = super.recovered(roll);
        const strength = Math.min(this.fullStrength, condition.strength + this.species.abilities.regenerate!);
        return this.in({ ...condition, strength });
      }
    },
  canHappen: (_, species) => mostStrength(species) > 1,
};

/** One more attack for each this many points of missing strength. */
const rage: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: false,
  grantedTo: (Base) =>
    class Raging extends Base {
      override attackBonus(defender: Creature): number {
        const missing = this.fullStrength - this.strength;
        return super.attackBonus(defender) + Math.floor(missing / this.species.abilities.rage!);
      }
    },
  canHappen: (points, species) => points < mostStrength(species),
};

/** Every ability, by the word that files use for it. Where two override one method, the later is asked first. */
export const ABILITIES = { charm, glare, mob, revive, pierce, sting, ward, slayer, aim, regenerate, rage };

export type AbilityId = keyof typeof ABILITIES;
export const ABILITY_IDS = Object.keys(ABILITIES) as readonly AbilityId[];

/** The number of each ability that a species has. */
export type Abilities = Readonly<Partial<Record<AbilityId, number>>>;

/** A species' abilities, in the order in which they were written. */
export function abilitiesIn(abilities: Abilities): [AbilityId, number][] {
  return Object.entries(abilities) as [AbilityId, number][];
}
