import { LIMITS } from '../../core/limits';
import type { Creature } from '../creature';
import type { Ability } from './ability';

/** The strength from which a species is a giant, however wounded. */
export const GIANT = 18;

/** This much more attack against a giant. */
export const slayer: Ability = {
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
