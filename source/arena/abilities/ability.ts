import type { Creature } from '../creature';
import type { Species } from '../species';

/** All that the rules know of one ability. A species gives it a number, such as the 12 of `glare 12`. */
export interface Ability {
  /** The numbers that it may have, in a creature file and in a stored tournament. */
  readonly range: readonly [lowest: number, highest: number];
  /**
   * The exact solver assumes that a creature's wounds change nothing about the blows but its own defense dice.
   * An ability that breaks this says false, and all odds with it are estimates.
   */
  readonly isSolvable: boolean;
  /** A subclass that overrides the methods which the ability changes. */
  grantedTo(Base: typeof Creature): typeof Creature;
  /** False if it makes no difference to this species with this number. */
  canHappen(number: number, species: Species): boolean;
}

/** The most that it has in any of its lives. */
export function mostStrength({ strength, abilities }: Species): number {
  return Math.max(strength, abilities.revive ?? 0);
}
