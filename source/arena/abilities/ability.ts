import type { Creature } from '../creature';
import type { Species } from '../species';

/** All that the rules know of one ability. A species gives it a number, such as the 12 of `glare 12`. */
export interface Ability {
  /** The numbers that it may have, in a creature file and in a stored tournament. */
  readonly range: readonly [lowest: number, highest: number];
  /** A subclass that overrides the methods which the ability changes. */
  grantedTo(Base: typeof Creature): typeof Creature;
  /** False if it makes no difference to this species with this number. */
  canHappen(number: number, species: Species): boolean;
}
