import { LIMITS } from '../../core/limits';
import type { Creature } from '../creature';
import { type Ability, mostStrength } from './ability';

/** After a win it regains this much, on top of the usual recovery. */
export const regenerate: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Regenerating extends Base {
      override recovered(roll: number): Creature {
        const { condition } = super.recovered(roll);
        const strength = Math.min(this.fullStrength, condition.strength + this.species.abilities.regenerate!);
        return this.in({ ...condition, strength });
      }
    },
  canHappen: (_, species) => mostStrength(species) > 1,
};
