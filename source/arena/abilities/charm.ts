import type { Ability } from './ability';

/** Attacks on it are not made this percentage of the time. */
export const charm: Ability = {
  range: [0, 100],
  isSolvable: true,
  grantedTo: (Base) =>
    class Charming extends Base {
      override charmChance(): number {
        return this.species.abilities.charm!;
      }
    },
  canHappen: (percent) => percent > 0,
};
