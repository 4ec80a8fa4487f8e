import { tournament as game } from '../../games/tournament/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { modeOf, type ModeOptions } from '../output';
import { play } from '../play';
import { openScreen } from '../screen';
import { loadField, type TeamOptions, teamsNeeded } from '../teams';

export interface TournamentOptions extends ModeOptions, TeamOptions {
  readonly seed?: string;
  readonly save: boolean;
}

export async function tournamentCommand(file: string | undefined, options: TournamentOptions): Promise<void> {
  const { matchup, species } = await loadField(file, options);
  const { save, seed = freshSeed() } = options;
  const mode = modeOf(options);
  if (mode === 'plain') {
    const [{ plainly }, { quickTournament }] = [
      await import('../plain/session'),
      await import('../plain/quick'),
    ];
    await plainly(options, () => quickTournament({ species, matchup, seed, resultsOnly: options.results }));
  } else if (matchup) await play(Run.start(game, { seed, ...matchup }, save), options, species);
  else if (mode === 'screen') await openScreen({ save, species, setup: { seed } });
  else throw teamsNeeded('tournament --json');
}
