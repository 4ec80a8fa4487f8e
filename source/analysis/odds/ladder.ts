import { type Creature, RECOVERY_SIDES } from '../../arena/creature';
import { createCreature } from '../../arena/creatures';
import type { Condition, Species } from '../../arena/species';
import { times } from '../../core/lists';

export const FALLEN = -1;

/**
 * Every condition that a species can be in, numbered so that a wound always leads to a lower rung:
 * first the revived conditions from the weakest up, then the others.
 */
export class Ladder {
  readonly creatures: readonly Creature[];
  private readonly revivedRungs: number;

  constructor(readonly species: Species) {
    this.revivedRungs = revivedStrength(species);
    const rungs = (count: number, revived: boolean): Creature[] =>
      times(count, (index) => createCreature(species, { strength: index + 1, revived }));
    this.creatures = [...rungs(this.revivedRungs, true), ...rungs(species.strength, false)];
  }

  get size(): number {
    return this.creatures.length;
  }

  /** Without a condition, the rung of a fresh creature. */
  rungOf(condition: Condition | undefined): number {
    if (!condition) return this.size - 1;
    if (condition.strength <= 0) return FALLEN;
    return (condition.revived ? 0 : this.revivedRungs) + condition.strength - 1;
  }

  /** The equally likely rungs that a winner recovers to. */
  recoveries(creature: Creature): number[] {
    return times(RECOVERY_SIDES, (face) => this.rungOf(creature.recovered(face + 1).condition));
  }
}

export function rungCount(species: Species): number {
  return species.strength + revivedStrength(species);
}

/** What it gets up with after its first fall: 0 for most. */
function revivedStrength(species: Species): number {
  return createCreature(species).wounded(Infinity).strength;
}
