import { freshSeed } from '../../storage/seeds';
import { enterTournament } from '../../storage/tournament-game';
import { modeOf, type ModeOptions } from '../output';
import { askForTeams, askYesOrNo } from '../plain-setup';
import { openScreen } from '../screen';
import { type Field, loadField, type TeamOptions, teamsNeeded } from '../teams';
import { playToEnd, printLosers, printTournament, printTournamentJson } from '../tournament-driver';

export interface TournamentOptions extends ModeOptions, TeamOptions {
  readonly seed?: string;
  readonly save: boolean;
}

export async function tournament(file: string | undefined, options: TournamentOptions): Promise<void> {
  const field = await loadField(file, options);
  const { teams, species } = field;
  const { save, seed = freshSeed() } = options;
  const mode = modeOf(options);
  if (mode === 'plain') await playPlainly(field, seed, save);
  else if (mode === 'screen')
    await openScreen({
      save,
      species,
      ...(teams ? { tournament: enterTournament(teams, seed, save) } : { setup: { seed } }),
    });
  else if (teams) printTournamentJson(playToEnd(enterTournament(teams, seed, save)));
  else throw teamsNeeded('tournament --json');
}

async function playPlainly({ teams: given, species }: Field, seed: string, save: boolean): Promise<void> {
  const teams = given ?? (await askForTeams(species));
  if (!teams) return;
  const played = playToEnd(enterTournament(teams, seed, save));
  printTournament(played);
  // A script that gave the teams is not there to answer questions.
  if (given && !process.stdin.isTTY) {
    printLosers(played);
    return;
  }
  const wantsLosers = await askYesOrNo('Show the loser pile?');
  if (wantsLosers) printLosers(played);
  if (wantsLosers !== undefined && (await askYesOrNo('Play again?')))
    await playPlainly({ teams: undefined, species }, freshSeed(), save);
}
