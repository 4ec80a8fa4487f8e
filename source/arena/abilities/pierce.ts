import { LIMITS } from '../../core/limits';
import type { Creature } from '../creature';
import type { Ability } from './ability';

/** Its blows ignore this much armor. */
export const pierce: Ability = {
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
