import { both, type Both, type Species } from '../../arena/species';
import { type Dice, SeededDice } from '../../core/dice';
import { times } from '../../core/lists';
import { Calculator } from './calculator';
import type { Chances, Lineups, Progress } from './odds';

const ATTEMPTS = 600;
const MOST_SPECIES = 8;
/** How far from an even split a match may be. The first, rough look is stricter, to leave room for its error. */
const TOLERANCE = { rough: 0.035, final: 0.05 };
const ROUGH_EFFORT = 0.002;

/** Random teams whose decided games split between 45% and 55%. */
export function fairMatch(
  available: readonly Species[],
  size: number,
  seed: string,
  progress?: Progress,
): Both<Species[]> {
  const dice = SeededDice.from(seed);
  const pool = dice.draw(available, MOST_SPECIES);
  const calculator = new Calculator(both(() => pool.map((species) => ({ species }))));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    progress?.(attempt / ATTEMPTS);
    const teams = both(() => variedTeam(pool, size, dice));
    if (teams.a.every((species, place) => species === teams.b[place])) continue;
    const lineups: Lineups = both((team) => teams[team].map((species) => ({ species })));
    if (imbalance(calculator.odds(lineups, seed, ROUGH_EFFORT)) > TOLERANCE.rough) continue;
    const odds = calculator.odds(lineups, seed);
    if (imbalance(odds) + (odds.exact ? 0 : 2 * odds.margin) <= TOLERANCE.final) return teams;
  }
  // With one fighter a side, only a mirror match may be fair.
  const mirror = variedTeam(pool, size, dice);
  return { a: mirror, b: mirror };
}

function imbalance(chances: Chances): number {
  const decided = chances.a + chances.b;
  return decided > 0 ? Math.abs(chances.a / decided - 0.5) : Infinity;
}

/** A random team of at least three types, as far as its size and the pool allow. */
export function variedTeam(pool: readonly Species[], size: number, dice: Dice): Species[] {
  const different = dice.draw(pool, Math.min(size, 3));
  return dice.draw([...different, ...times(size - different.length, () => dice.pick(pool))], size);
}
