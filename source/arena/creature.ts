import { type DiceSum, plainDice } from '../core/dice-sum';
import { remember } from '../core/lists';
import { ABILITIES, ABILITY_IDS, type AbilityId } from './abilities';
import type { Condition, Species } from './species';

export const RECOVERY_SIDES = 10;

type CreatureClass = new (species: Species, condition?: Condition) => Creature;

interface CreatureData extends Condition {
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

  /** Added to the attack roll, unless the roll petrifies. */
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

  /** The creature after a wound that takes all its strength. */
  protected felled(): Creature {
    return this.in({ strength: 0, revived: this.condition.revived });
  }

  /** The creature after a win, given the roll of the recovery die. */
  recovered(roll: number): Creature {
    const gain = Math.floor(((this.fullStrength - this.strength) * roll) / RECOVERY_SIDES);
    return this.in({ strength: this.strength + gain, revived: this.condition.revived });
  }

  toJSON(): CreatureData {
    return { kind: this.species.id, ...this.condition };
  }
}

class Vampire extends ABILITIES.charm.grantedTo(Creature) {
  static readonly species: Species = {
    id: 'vampire',
    name: 'Vampire',
    attack: plainDice(1, 12),
    defense: plainDice(1, 6),
    armor: 1,
    strength: 18,
    abilities: { charm: 50 },
  };
}

class Barbarian extends Creature {
  static readonly species: Species = {
    id: 'barbarian',
    name: 'Barbarian',
    attack: plainDice(2, 6),
    defense: plainDice(2, 6),
    armor: 0,
    strength: 12,
    abilities: {},
  };
}

class BlueMen extends ABILITIES.mob.grantedTo(Creature) {
  static readonly species: Species = {
    id: 'blue-men',
    name: 'Blue Men',
    attack: plainDice(2, 10),
    defense: plainDice(3, 6),
    armor: 3,
    strength: 12,
    abilities: { mob: 4 },
  };
}

class Medusa extends ABILITIES.glare.grantedTo(Creature) {
  static readonly species: Species = {
    id: 'medusa',
    name: 'Medusa',
    attack: plainDice(2, 6),
    defense: plainDice(1, 6),
    armor: 3,
    strength: 8,
    abilities: { glare: 12 },
  };
}

class HarryPotter extends ABILITIES.revive.grantedTo(Creature) {
  static readonly species: Species = {
    id: 'harry-potter',
    name: 'Harry Potter',
    attack: plainDice(2, 6),
    defense: plainDice(2, 6),
    armor: 0,
    strength: 10,
    abilities: { revive: 20 },
  };
}

const CLASSES = [Vampire, Barbarian, BlueMen, Medusa, HarryPotter];

export const STANDARD_SPECIES: readonly Species[] = CLASSES.map((creatureClass) => creatureClass.species);

function abilityIdsOf({ abilities }: Species): AbilityId[] {
  return ABILITY_IDS.filter((id) => abilities[id] !== undefined);
}

/** One class for each mix of abilities, made when it is first needed. */
const customClasses = new Map<string, CreatureClass>();

function classOf(species: Species): CreatureClass {
  const ids = abilityIdsOf(species);
  const mix = ids.join();
  const standard = CLASSES.find((candidate) => candidate.species.id === species.id);
  if (standard && abilityIdsOf(standard.species).join() === mix) return standard;
  return remember(customClasses, mix, () => {
    const Mixed = ids.reduce((Base, id) => ABILITIES[id].grantedTo(Base), Creature);
    return class CustomCreature extends Mixed {};
  });
}

/** The odds make the same creatures over and over. */
const classesBySpecies = new WeakMap<Species, CreatureClass>();

/** Numbers and abilities come from `species`, so a stored tournament keeps those it began with. */
export function createCreature(species: Species, condition?: Condition): Creature {
  const Class = remember(classesBySpecies, species, () => classOf(species));
  return new Class(species, condition);
}

/** A player's own, of a list that begins with the five. */
export function ownAmong(species: readonly Species[]): readonly Species[] {
  return species.slice(STANDARD_SPECIES.length);
}
