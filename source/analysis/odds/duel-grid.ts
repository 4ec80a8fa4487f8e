import type { Species } from '../../arena/species';
import { Calculator } from './calculator';
import type { Odds, Progress } from './odds';

/** The effort for the whole grid, which its duels share. */
const EFFORT = 4;

/** The odds of each fresh creature, by row, against each, by column. */
export function duelGrid(species: readonly Species[], seed: string, progress?: Progress): Odds[][] {
  const share = Math.min(1, (2 * EFFORT) / species.length ** 2);
  const grid: Odds[][] = species.map(() => []);
  species.forEach((a, row) => {
    progress?.(row / species.length);
    species.forEach((b, column) => {
      const mirrored = grid[column]?.[row];
      const lineups = { a: [{ species: a }], b: [{ species: b }] };
      const calculator = new Calculator(lineups, share);
      const solveOrEstimate = (): Odds =>
        calculator.canSolve(lineups)
          ? calculator.odds(lineups, seed)
          : calculator.estimate(lineups, seed, share / 4);
      grid[row]?.push(mirrored ? { ...mirrored, a: mirrored.b, b: mirrored.a } : solveOrEstimate());
    });
  });
  return grid;
}
