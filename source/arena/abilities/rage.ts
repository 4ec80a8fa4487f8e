import { LIMITS } from '../../core/limits';
import type { Creature } from '../creature';
import { type Ability, mostStrength } from './ability';

/** One more attack for each this many points of missing strength. */
export const rage: Ability = {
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
