import type { Matchup, Species } from '../../arena/species';
import { tournament } from '../../games/tournament/game';
import { paired } from '../../import/teams';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { reportLosers } from '../../text/arena/narrator';
import { describeSquad } from '../../text/arena/rounds';
import { print } from '../output';
import { typePair } from './entry';
import { askWord, confirm } from './prompt';
import { session } from './session';
import { playOut, teach } from './voice';

interface Request {
  readonly species: readonly Species[];
  readonly matchup?: Matchup;
  readonly seed?: string;
  readonly resultsOnly?: boolean;
}

export async function askForMatchup(species: readonly Species[]): Promise<Matchup> {
  const squads = await typePair(species);
  print(squads.map(describeSquad));
  return paired(squads);
}

/** A tournament that starts as soon as it has its teams. Scripts know these questions, and their order. */
export async function quickTournament({
  species,
  matchup: given,
  seed,
  resultsOnly,
}: Request): Promise<void> {
  // A script that gave the teams is not there to answer questions.
  const isUnattended = given && (resultsOnly || !process.stdin.isTTY);
  let matchup = given ?? (await askForMatchup(species));
  for (let next = seed; ; next = undefined) {
    const run = Run.start(tournament, { seed: next ?? freshSeed(), ...matchup }, session.save);
    if (!isUnattended) teach(run);
    await playOut(run, resultsOnly);
    const losers = reportLosers(run.moment.frame.state);
    if (isUnattended) return print(resultsOnly ? [] : losers);
    if (await confirm('Show the loser pile?')) print(losers);
    const again = await askWord('Play again? (yes for new teams, same for these, or no)', [
      'yes',
      'same',
      'no',
    ]);
    if (again === 'no') return;
    if (again === 'yes') matchup = await askForMatchup(species);
  }
}
