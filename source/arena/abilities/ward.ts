import { LIMITS } from '../../core/limits';
import { type Ability, mostStrength } from './ability';

/** No blow takes more than this from it. A glare still petrifies. */
export const ward: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Warded extends Base {
      override mostDamageTaken(): number {
        return this.species.abilities.ward!;
      }
    },
  canHappen: (most, species) => most < mostStrength(species),
};
