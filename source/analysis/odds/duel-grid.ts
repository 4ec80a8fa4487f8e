import type { Species } from '../../arena/species';
import { at, sum } from '../../core/lists';
import { duelOdds } from './calculator';
import { mirrored, type Odds, type Progress } from './odds';

/** The effort for the whole grid, which its duels share. */
const EFFORT = 4;

/** The odds of each fresh creature, by row, against each, by column. */
export function duelGrid(species: readonly Species[], seed: string, progress?: Progress): Odds[][] {
  const share = Math.min(1, (2 * EFFORT) / species.length ** 2);
  const budget = { tableShare: share, effort: share / 4 };
  const grid: Odds[][] = species.map(() => []);
  species.forEach((a, row) => {
    progress?.(row / species.length);
    species.forEach((b, column) => {
      const known = grid[column]?.[row];
      grid[row]?.push(known ? mirrored(known) : duelOdds(a, b, seed, budget));
    });
  });
  return grid;
}

/** For each row, its mean chance to beat the others. */
export function meansOf(grid: readonly (readonly Odds[])[]): number[] {
  return grid.map((duels, row) => (sum(duels, ({ a }) => a) - at(duels, row).a) / (duels.length - 1));
}
