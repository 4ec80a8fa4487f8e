import { plainDice } from '../core/dice-sum';
import { remember } from '../core/lists';
import { ABILITIES, ABILITY_IDS, type AbilityId } from './abilities';
import { Creature, type CreatureClass } from './creature';
import type { Condition, Species } from './species';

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
