import { both, TEAMS, type Teams } from '../arena/species';
import { type Round, startTournament, type TournamentState, verdictOf } from '../arena/tournament';
import { Journal } from './journal';

export interface Tournament {
  readonly seed: string;
  readonly teams: Teams;
  readonly start: TournamentState;
  /** The rounds played so far. */
  readonly rounds: readonly Round[];
}

export interface TournamentGame extends Tournament {
  readonly journal: Journal;
}

export function enterTournament(teams: Teams, seed: string, save: boolean): TournamentGame {
  const journal = save ? Journal.create({ game: 'tournament', seed }) : Journal.none();
  const start = startTournament(teams, seed);
  const species = new Map(
    TEAMS.flatMap((team) => teams[team].map(({ species: entry }) => [entry.id, entry])),
  );
  journal.append({
    action: null,
    species: [...species.values()],
    teams: both((team) => teams[team].map((entry) => ({ name: entry.name, type: entry.species.id }))),
    dice: start.dice,
  });
  return { seed, teams, start, rounds: [], journal };
}

/** Call it before the round is shown. */
export function recordRound(journal: Journal, { state, events, change }: Round): void {
  const result = verdictOf(state);
  journal.append(
    { action: 'round', events, change },
    result && { result, score: Math.max(state.points.a, state.points.b) },
  );
}

export function latestState({ start, rounds }: Tournament): TournamentState {
  return rounds.at(-1)?.state ?? start;
}
