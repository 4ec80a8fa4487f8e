import type { Creature } from '../creature';
import type { Ability } from './ability';

/** A rival's charm is this many percentage points weaker against it. */
export const aim: Ability = {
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
