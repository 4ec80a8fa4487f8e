import { diceCount, type DiceSum, withoutSmallest } from '../../core/dice-sum';
import { LIMITS } from '../../core/limits';
import { type Ability, mostStrength } from './ability';

/** One defense die fewer, the smallest first, for each this many points of missing strength. */
export const mob: Ability = {
  range: [1, LIMITS.creatureNumber],
  isSolvable: true,
  grantedTo: (Base) =>
    class Mob extends Base {
      override defenseDice(): DiceSum {
        const lost = Math.floor((this.fullStrength - this.strength) / this.species.abilities.mob!);
        return withoutSmallest(super.defenseDice(), lost);
      }
    },
  canHappen: (points, species) => diceCount(species.defense) > 0 && points < mostStrength(species),
};
