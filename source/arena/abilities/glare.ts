import { highestRoll } from '../../core/dice-sum';
import { LIMITS } from '../../core/limits';
import type { Ability } from './ability';

/** An attack roll of this or more petrifies. */
export const glare: Ability = {
  range: [1, LIMITS.roll],
  isSolvable: true,
  grantedTo: (Base) =>
    class Glaring extends Base {
      override petrifiesWith(attackRoll: number): boolean {
        return attackRoll >= this.species.abilities.glare!;
      }
    },
  canHappen: (roll, { attack }) => roll <= highestRoll(attack),
};
