import { addTallies, estimateFrom, type Lineups, type Odds, type Progress } from '../../analysis/odds/odds';
import { tablesAreAffordable } from '../../analysis/odds/tables';
import type { Species } from '../../arena/species';
import { at } from '../../core/lists';
import { runInParallel } from '../../jobs/parallel';
import { runTask } from '../../jobs/tasks';
import { describeDuels, describeMethod, describeOdds } from '../../text/odds';
import { type ModeOptions, print, printJson, withProgress } from '../output';
import { loadField, type TeamOptions } from '../teams';

export interface OddsOptions extends ModeOptions, TeamOptions {
  readonly simulate?: number;
  readonly seed?: string;
}

/** A batch is some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = { byTable: 4_000_000, byDice: 2000 };
const DEFAULT_SEED = 'odds';

export async function odds(file: string | undefined, options: OddsOptions): Promise<void> {
  const { teams, species } = await loadField(file, options);
  const { simulate: games, seed = DEFAULT_SEED } = options;
  if (!teams) {
    const duels = await withProgress(options, (progress) =>
      games
        ? simulateDuels(species, games, seed, progress)
        : runTask('duelGrid', { species, seed }, progress),
    );
    if (options.json) printJson({ types: species.map(({ id }) => id), duels });
    else print(describeDuels(species, duels));
    return;
  }
  const result = await withProgress(options, (progress) =>
    games
      ? simulate(teams, games, seed, progress)
      : runTask('odds', { cast: teams, lineups: teams, seed, effort: 1 }, progress),
  );
  if (options.json) printJson(result);
  else print([describeOdds(result), describeMethod(result)]);
}

async function simulate(lineups: Lineups, total: number, seed: string, progress: Progress): Promise<Odds> {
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

async function simulateDuels(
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
