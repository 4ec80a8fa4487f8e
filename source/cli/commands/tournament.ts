import { tournament as game } from '../../games/tournament/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { reportLosers } from '../../text/arena/narrator';
import { modeOf, type ModeOptions, print } from '../output';
import { playRun, show } from '../show';
import { loadField, type TeamOptions, teamsNeeded } from '../teams';

export interface TournamentOptions extends ModeOptions, TeamOptions {
  readonly seed?: string;
  readonly save: boolean;
}

export async function tournamentCommand(file: string | undefined, options: TournamentOptions): Promise<void> {
  const { matchup, species } = await loadField(file, options);
  const { save, seed = freshSeed(), results: resultsOnly } = options;
  const mode = modeOf(options);
  const shown = { ...options, species };
  // A script that gave the teams is not there to answer questions.
  const isUnattended = mode === 'plain' && (resultsOnly || !process.stdin.isTTY);
  if (matchup && (mode !== 'plain' || isUnattended)) {
    const run = Run.start(game, { seed, ...matchup }, save);
    await playRun(run, shown, isUnattended);
    if (isUnattended && !resultsOnly) print(reportLosers(run.moment.frame.state));
  } else if (mode === 'plain') {
    const { quickTournament } = await import('../plain/released');
    await show(shown, () => quickTournament({ species, matchup, seed, resultsOnly, done: () => 'quit' }));
  } else if (mode === 'screen') {
    const { contestOf, teamsMenu, typedTeams } = await import('../../flows/teams');
    const contest = contestOf(game, seed);
    await show(shown, () => [teamsMenu(contest), typedTeams(contest)]);
  } else throw teamsNeeded('tournament --json');
}
