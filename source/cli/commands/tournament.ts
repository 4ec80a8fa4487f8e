import { tournament as game } from '../../games/tournament/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { reportLosers } from '../../text/arena/narrator';
import { drive } from '../driver';
import { modeOf, type ModeOptions, print } from '../output';
import { askForTeams, askYesOrNo } from '../plain-setup';
import { openScreen } from '../screen';
import { type Field, loadField, type TeamOptions, teamsNeeded } from '../teams';

export interface TournamentOptions extends ModeOptions, TeamOptions {
  readonly seed?: string;
  readonly save: boolean;
}

export async function tournament(file: string | undefined, options: TournamentOptions): Promise<void> {
  const field = await loadField(file, options);
  const { matchup, species } = field;
  const { save, seed = freshSeed() } = options;
  const mode = modeOf(options);
  if (mode === 'plain') await playPlainly(field, seed, save);
  else if (mode === 'screen')
    await openScreen({
      save,
      species,
      ...(matchup ? { run: Run.start(game, { seed, ...matchup }, save) } : { setup: { seed } }),
    });
  else if (matchup) await drive(Run.start(game, { seed, ...matchup }, save), mode);
  else throw teamsNeeded('tournament --json');
}

async function playPlainly({ matchup: given, species }: Field, seed: string, save: boolean): Promise<void> {
  const matchup = given ?? (await askForTeams(species));
  if (!matchup) return;
  const run = Run.start(game, { seed, ...matchup }, save);
  await drive(run, 'plain');
  const losers = reportLosers(run.moment.frame.state);
  // A script that gave the teams is not there to answer questions.
  if (given && !process.stdin.isTTY) {
    print(losers);
    return;
  }
  const wantsLosers = await askYesOrNo('Show the loser pile?');
  if (wantsLosers) print(losers);
  if (wantsLosers !== undefined && (await askYesOrNo('Play again?')))
    await playPlainly({ matchup: undefined, species }, freshSeed(), save);
}
