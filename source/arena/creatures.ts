import { Creature } from './creature';
import type { Condition, Species } from './species';

class Vampire extends Creature {
  static readonly species: Species = {
    id: 'vampire',
    name: 'Vampire',
    attack: { count: 1, sides: 12 },
    defense: { count: 1, sides: 6 },
    armor: 1,
    strength: 18,
    abilities: { charm: 50 },
  };

  in(condition: Condition): Vampire {
    return new Vampire(this.species, condition);
  }
}

class Barbarian extends Creature {
  static readonly species: Species = {
    id: 'barbarian',
    name: 'Barbarian',
    attack: { count: 2, sides: 6 },
    defense: { count: 2, sides: 6 },
    armor: 0,
    strength: 12,
    abilities: {},
  };

  in(condition: Condition): Barbarian {
    return new Barbarian(this.species, condition);
  }
}

class BlueMen extends Creature {
  static readonly species: Species = {
    id: 'blue-men',
    name: 'Blue Men',
    attack: { count: 2, sides: 10 },
    defense: { count: 3, sides: 6 },
    armor: 3,
    strength: 12,
    abilities: { mob: 4 },
  };

  in(condition: Condition): BlueMen {
    return new BlueMen(this.species, condition);
  }
}

class Medusa extends Creature {
  static readonly species: Species = {
    id: 'medusa',
    name: 'Medusa',
    attack: { count: 2, sides: 6 },
    defense: { count: 1, sides: 6 },
    armor: 3,
    strength: 8,
    abilities: { glare: 12 },
  };

  in(condition: Condition): Medusa {
    return new Medusa(this.species, condition);
  }
}

class HarryPotter extends Creature {
  static readonly species: Species = {
    id: 'harry-potter',
    name: 'Harry Potter',
    attack: { count: 2, sides: 6 },
    defense: { count: 2, sides: 6 },
    armor: 0,
    strength: 10,
    abilities: { revive: 20 },
  };

  in(condition: Condition): HarryPotter {
    return new HarryPotter(this.species, condition);
  }
}

class CustomCreature extends Creature {
  in(condition: Condition): CustomCreature {
    return new CustomCreature(this.species, condition);
  }
}

const CLASSES = [Vampire, Barbarian, BlueMen, Medusa, HarryPotter];

export const STANDARD_SPECIES: readonly Species[] = CLASSES.map((creatureClass) => creatureClass.species);

/** The numbers come from `species`, not from the class, so a stored tournament keeps those it began with. */
export function createCreature(species: Species, condition?: Condition): Creature {
  const CreatureClass = CLASSES.find((candidate) => candidate.species.id === species.id) ?? CustomCreature;
  return new CreatureClass(species, condition);
}
