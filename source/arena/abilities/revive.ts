import { LIMITS } from '../../core/limits';
import type { Creature } from '../creature';
import type { Ability } from './ability';

/** Gets up once, with this as its strength and its full strength. Harry Potter's is called Hogwarts. */
export const revive: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Reviving extends Base {
      override get fullStrength(): number {
        return this.condition.revived ? this.species.abilities.revive! : super.fullStrength;
      }

      protected override felled(): Creature {
        if (this.condition.revived) return super.felled();
        return this.in({ strength: this.species.abilities.revive!, revived: true });
      }
    },
  canHappen: () => true,
};
