import { LIMITS } from '../../core/limits';
import type { Ability } from './ability';

/** An attack that it makes deals at least this much, whatever the dice and the armor. */
export const sting: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Stinging extends Base {
      override leastDamage(): number {
        return this.species.abilities.sting!;
      }
    },
  canHappen: () => true,
};
