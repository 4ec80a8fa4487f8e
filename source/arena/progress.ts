import { both, type Both, type Matchup } from './species';
import {
  applyChange,
  playRound,
  type Round,
  startTournament,
  type TournamentState,
  type Verdict,
  verdictOf,
} from './tournament';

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

/** With stored rounds added, none of which is fought again. */
export function continued(tournament: Tournament, stored: readonly Omit<Round, 'state'>[]): Tournament {
  let state = latestState(tournament);
  const added = stored.map((round) => ({ ...round, state: (state = applyChange(state, round.change)) }));
  return { ...tournament, rounds: tournament.rounds.concat(added) };
}

export interface MatchResult {
  readonly winner: Verdict;
  /** The fighters that each side had left. */
  readonly left: Both<number>;
}

export function resultOf(tournament: Tournament): MatchResult {
  const last = latestState(tournament);
  const winner = verdictOf(last);
  if (!winner) throw new RangeError('The tournament is not over');
  return { winner, left: both((team) => last.lineups[team].size) };
}
