import type { Matchup, Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { withBestiary } from '../../import/species-names';
import { simulate, simulateDuels } from '../../jobs/parallel';
import { runTask } from '../../jobs/tasks';
import { describeDuels, type DuelRow, duelRows, duelSheet } from '../../text/duels';
import { describeMethod, describeOdds } from '../../text/odds';
import { type ModeOptions, print, printCsv, printJson, withProgress } from '../output';
import { loadField, type TeamOptions } from '../teams';

export interface OddsOptions extends ModeOptions, TeamOptions {
  readonly simulate?: number;
  readonly seed?: string;
  readonly bestiary?: boolean;
  readonly csv?: boolean;
}

const DEFAULT_SEED = 'odds';

export async function oddsCommand(file: string | undefined, options: OddsOptions): Promise<void> {
  const { matchup, species } = await loadField(file, options);
  if (!matchup) return printDuels(options.bestiary ? withBestiary(species) : species, options);
  if (options.csv) throw new InputError('--csv prints the duel table, so give no teams with it');
  await printOdds(matchup, options);
}

async function printOdds({ teams, names }: Matchup, options: OddsOptions): Promise<void> {
  const { simulate: games, seed = DEFAULT_SEED } = options;
  const result = await withProgress(options, (progress) =>
    games
      ? simulate(teams, games, seed, progress)
      : runTask('odds', { cast: teams, lineups: teams, seed, effort: 1 }, progress),
  );
  if (options.json) printJson(result);
  else print([describeOdds(result, names), describeMethod(result)]);
}

async function solveDuels(species: readonly Species[], options: OddsOptions): Promise<DuelRow[]> {
  const { simulate: games, seed = DEFAULT_SEED } = options;
  const duels = await withProgress(options, (progress) =>
    games ? simulateDuels(species, games, seed, progress) : runTask('duelGrid', { species, seed }, progress),
  );
  const costs = await withProgress(options, (progress) => runTask('costs', { species }, progress));
  return duelRows(species, duels, costs);
}

async function printDuels(species: readonly Species[], options: OddsOptions): Promise<void> {
  const rows = await solveDuels(species, options);
  if (options.csv) await printCsv(duelSheet(rows));
  else if (options.json)
    printJson({
      types: species.map(({ id }) => id),
      duels: rows.map(({ duels }) => duels),
      prices: rows.map(({ price }) => price),
      costs: rows.map(({ cost }) => cost),
      means: rows.map(({ mean }) => mean),
    });
  else print(describeDuels(rows, options.plain === true));
}
