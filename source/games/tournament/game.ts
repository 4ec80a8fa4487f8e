import { speciesIn } from '../../analysis/odds/duel-table';
import type { RoundEvent } from '../../arena/events';
import { both, type Matchup } from '../../arena/species';
import {
  latestState,
  playRound,
  type Round,
  startTournament,
  type Tournament,
  verdictOf,
} from '../../arena/tournament';
import type { Frame, Moment } from '../../core/moment';
import { tournamentNarrator } from '../../text/arena/narrator';
import type { Game, Setup } from '../game';
import { packedEvent, storedEntries } from './packing';

export type TournamentFrame = Frame<Tournament>;
type TournamentMoment = Moment<TournamentFrame, RoundEvent>;

const ROUND = 'round';

export const tournament: Game<TournamentFrame, RoundEvent, Setup & Matchup> = {
  id: 'tournament',
  family: 'tournament',
  engine: 'tournament',
  name: 'Tournament',
  label: 'Tournament',
  note: 'Enter two teams of creatures and watch them fight',
  narrator: tournamentNarrator,
  start: ({ seed, teams, names }) =>
    tournamentMoment({ seed, teams, names, start: startTournament(teams, seed), rounds: [] }),
  play: ({ state }) =>
    tournamentMoment({ ...state, rounds: state.rounds.concat([playRound(latestState(state))]) }),
  playsItself: () => true,
  end({ state }) {
    const last = latestState(state);
    const result = verdictOf(last);
    return result && { result, score: Math.max(last.points.a, last.points.b) };
  },
  setupOf: ({ seed }, opening) => opening && { seed, teams: opening.state.teams, names: opening.state.names },
  teamsIn: ({ state: { names } }) => names && [names.a, names.b],
  write({ command, frame: { state } }, previous) {
    const rounds = state.rounds.slice(previous?.state.rounds.length).map(storedRound);
    return { action: command, ...(previous ? undefined : { opening: storedOpening(state) }), rounds };
  },
  reader: async () => (await import('./reader')).tournamentReader,
};

export function tournamentMoment(state: Tournament): TournamentMoment {
  const last = state.rounds.at(-1);
  const actions = verdictOf(latestState(state)) ? [] : [ROUND];
  return { command: last ? ROUND : null, events: last?.events ?? [], frame: { state, actions } };
}

function storedRound({ events, change }: Round): object {
  return { events: events.map(packedEvent), change };
}

function storedOpening({ teams, names, start }: Tournament): object {
  return {
    species: speciesIn([...teams.a, ...teams.b]),
    teams: both((team) => storedEntries(teams[team])),
    names,
    dice: start.dice,
  };
}
