import type { Matchup } from './species';
import { playRound, type Round, startTournament, type TournamentState, verdictOf } from './tournament';

/** A tournament as far as it has been played. */
export interface Tournament extends Matchup {
  readonly seed: string;
  readonly start: TournamentState;
  readonly rounds: readonly Round[];
}

export function latestState({ start, rounds }: Tournament): TournamentState {
  return rounds.at(-1)?.state ?? start;
}

/** A tournament from its start to its end. */
export function playThrough({ teams, names }: Matchup, seed: string): Tournament {
  const start = startTournament(teams, seed);
  const rounds: Round[] = [];
  for (let state = start; !verdictOf(state);) {
    const round = playRound(state);
    rounds.push(round);
    state = round.state;
  }
  return { seed, teams, names, start, rounds };
}
