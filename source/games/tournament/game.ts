import type { RoundEvent } from '../../arena/events';
import { latestState, type Tournament } from '../../arena/progress';
import { both, TEAMS, type Teams } from '../../arena/species';
import { playRound, type Round, startTournament, verdictOf } from '../../arena/tournament';
import type { Frame, Moment } from '../../core/moment';
import { tournamentNarrator } from '../../text/arena/narrator';
import type { Game, Setup } from '../game';

export type TournamentFrame = Frame<Tournament>;
export type TournamentMoment = Moment<TournamentFrame, RoundEvent>;

const ROUND = 'round';

export const tournament: Game<TournamentFrame, RoundEvent, Setup & { readonly teams: Teams }> = {
  id: 'tournament',
  family: 'tournament',
  engine: 'tournament',
  name: 'Tournament',
  label: 'Tournament',
  note: 'Enter two teams of creatures and watch them fight',
  narrator: tournamentNarrator,
  start: ({ seed, teams }) => momentOf({ seed, teams, start: startTournament(teams, seed), rounds: [] }),
  play: ({ state }) => momentOf({ ...state, rounds: [...state.rounds, playRound(latestState(state))] }),
  playsItself: () => true,
  end({ state }) {
    const last = latestState(state);
    const result = verdictOf(last);
    return result && { result, score: Math.max(last.points.a, last.points.b) };
  },
  setupOf: ({ seed }, opening) => opening && { seed, teams: opening.state.teams },
  write({ command, frame: { state } }, previous) {
    const rounds = state.rounds.slice(previous?.state.rounds.length).map(stored);
    return { action: command, ...(previous ? undefined : { opening: storedOpening(state) }), rounds };
  },
  reader: async () => (await import('./reader')).reader,
};

export function momentOf(state: Tournament): TournamentMoment {
  const last = state.rounds.at(-1);
  const actions = verdictOf(latestState(state)) ? [] : [ROUND];
  return { command: last ? ROUND : null, events: last?.events ?? [], frame: { state, actions } };
}

function stored({ events, change }: Round): object {
  return { events, change };
}

function storedOpening({ teams, start }: Tournament): object {
  const species = new Map(
    TEAMS.flatMap((team) => teams[team].map((entry) => [entry.species.id, entry.species])),
  );
  return {
    species: [...species.values()],
    teams: both((team) => teams[team].map((entry) => ({ name: entry.name, type: entry.species.id }))),
    dice: start.dice,
  };
}
