import { addTallies, estimateFrom, type Lineups, type Odds, type Progress } from '../../analysis/odds/odds';
import { tablesAreAffordable } from '../../analysis/odds/tables';
import { STANDARD_SPECIES } from '../../arena/creatures';
import type { Matchup, Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { runInParallel } from '../../jobs/parallel';
import { runTask } from '../../jobs/tasks';
import {
  describeDuelsOf,
  describeMargin,
  describeRanking,
  type DuelRow,
  duelRows,
  duelSheet,
  duelTable,
  rankingTable,
} from '../../text/duels';
import { withBestiary } from '../../text/input/species-names';
import { describeMethod, describeOdds } from '../../text/odds';
import { type ModeOptions, print, printCsv, printJson, withProgress } from '../output';
import { loadField, type TeamOptions } from '../teams';

export interface OddsOptions extends ModeOptions, TeamOptions {
  readonly simulate?: number;
  readonly seed?: string;
  readonly bestiary?: boolean;
  readonly csv?: boolean;
}

/** A batch is some tens of milliseconds of work. */
const FIGHTERS_PER_BATCH = { byTable: 4_000_000, byDice: 2000 };
const DEFAULT_SEED = 'odds';

export async function odds(file: string | undefined, options: OddsOptions): Promise<void> {
  const { matchup, species } = await loadField(file, options);
  if (!matchup) return printDuels(options.bestiary ? withBestiary(species) : species, options);
  if (options.csv) throw new InputError('--csv prints the duel table, so give no teams with it');
  await printOdds(matchup, options);
}

export async function printOdds({ teams, names }: Matchup, options: OddsOptions): Promise<void> {
  const { simulate: games, seed = DEFAULT_SEED } = options;
  const result = await withProgress(options, (progress) =>
    games
      ? simulate(teams, games, seed, progress)
      : runTask('odds', { cast: teams, lineups: teams, seed, effort: 1 }, progress),
  );
  if (options.json) printJson(result);
  else print([describeOdds(result, names), describeMethod(result)]);
}

export async function solveDuels(species: readonly Species[], options: OddsOptions): Promise<DuelRow[]> {
  const { simulate: games, seed = DEFAULT_SEED } = options;
  const duels = await withProgress(options, (progress) =>
    games ? simulateDuels(species, games, seed, progress) : runTask('duelGrid', { species, seed }, progress),
  );
  const prices = await withProgress(options, (progress) => runTask('prices', { species }, progress));
  return duelRows(species, duels, prices);
}

export async function printDuels(species: readonly Species[], options: OddsOptions): Promise<void> {
  const rows = await solveDuels(species, options);
  if (options.csv) await printCsv(duelSheet(rows));
  else if (options.json)
    printJson({
      types: species.map(({ id }) => id),
      duels: rows.map(({ duels }) => duels),
      prices: rows.map(({ price }) => price),
      means: rows.map(({ mean }) => mean),
    });
  else {
    const isRanked = species.length > STANDARD_SPECIES.length;
    print(
      options.plain
        ? [
            ...rows.map((row) => describeDuelsOf(row, rows)),
            describeMargin(rows),
            ...(isRanked ? describeRanking(rows) : []),
          ]
        : [...duelTable(rows), ...(isRanked ? rankingTable(rows) : [])],
    );
  }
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
