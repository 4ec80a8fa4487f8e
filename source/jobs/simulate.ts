import { addTallies, estimateFrom, type Lineups, type Odds, type Progress } from '../analysis/odds/odds';
import { tablesAreAffordable } from '../analysis/odds/tables';
import type { Species } from '../arena/species';
import { at } from '../core/lists';
import { runInParallel } from './parallel';

/** A batch is some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = { byTable: 4_000_000, byDice: 2000 };

/** An estimate from just so many tournaments, on all cores. */
export async function simulate(
  lineups: Lineups,
  total: number,
  seed: string,
  progress: Progress,
): Promise<Odds> {
  const fighters = FIGHTERS_PER_BATCH[tablesAreAffordable(lineups) ? 'byTable' : 'byDice'];
  const tallies = await runInParallel(
    'simulate',
    {
      total,
      batchSize: Math.ceil(fighters / (lineups.a.length + lineups.b.length)),
      batchesPerThread: 8,
      input: (first, games) => ({ lineups, games, seed: `${first}/${seed}` }),
    },
    progress,
  );
  return estimateFrom(tallies.reduce(addTallies));
}

export async function simulateDuels(
  species: readonly Species[],
  games: number,
  seed: string,
  progress: Progress,
): Promise<Odds[][]> {
  const grid = species.map((): Odds[] => []);
  let done = 0;
  for (const [row, a] of species.entries()) {
    for (const b of species) {
      const lineups = { a: [{ species: a }], b: [{ species: b }] };
      at(grid, row).push(
        await simulate(lineups, games, seed, (part) => progress((done + part) / species.length ** 2)),
      );
      done++;
    }
  }
  return grid;
}
