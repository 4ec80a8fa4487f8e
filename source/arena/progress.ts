import type { Teams } from './species';
import type { Round, TournamentState } from './tournament';

/** A tournament as far as it has been played. */
export interface Tournament {
  readonly seed: string;
  readonly teams: Teams;
  readonly start: TournamentState;
  readonly rounds: readonly Round[];
}

export function latestState({ start, rounds }: Tournament): TournamentState {
  return rounds.at(-1)?.state ?? start;
}
