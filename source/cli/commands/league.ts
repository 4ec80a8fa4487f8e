import { forecast } from '../../analysis/odds/forecast';
import { InputError } from '../../core/input-error';
import { loadCreatures, loadSquads } from '../../flows/tables';
import { league as game } from '../../games/league/game';
import { warn } from '../../host/index';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { resultsSheet } from '../../text/league/handout';
import { withOwnMoves } from '../driver';
import { modeOf, type ModeOptions, printCsv, withProgress } from '../output';
import { playRun, show } from '../show';

export interface LeagueOptions extends ModeOptions {
  readonly creatures?: readonly string[];
  readonly seed?: string;
  readonly csv?: boolean;
  readonly save: boolean;
}

export async function leagueCommand(file: string | undefined, options: LeagueOptions): Promise<void> {
  const { save, csv, seed = freshSeed() } = options;
  const species = loadCreatures(options.creatures);
  const squads = file === undefined ? undefined : loadSquads(file, species);
  const mode = csv ? 'csv' : modeOf(options);
  if (mode === 'screen') {
    const { contestOf, startContest, teamsMenu, teamsReady } = await import('../../flows/teams');
    const contest = contestOf(game, seed);
    const teams = squads && { ...contest, species, squads };
    return show({ save, creatures: options.creatures, species }, () =>
      teams ? [teamsReady(teams), startContest(teams)].flat() : teamsMenu(contest),
    );
  }
  if (!squads) throw new InputError('league needs teams: give a roster file');

  const odds = await withProgress(options, (progress) => forecast(squads, progress));
  const run = Run.start(game, { seed, squads, odds }, save);
  if (mode !== 'csv') return playRun(run, options);
  await withOwnMoves(run, run.moment);
  await printCsv(resultsSheet(run.moment.frame.state));
  warn(run.close());
}
