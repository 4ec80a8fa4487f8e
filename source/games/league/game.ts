import { speciesIn } from '../../analysis/odds/duel-table';
import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import { isDecided, playMatch, scheduleFor, standingsOf } from '../../arena/league';
import { type MatchResult, resultOf } from '../../arena/tournament';
import { LIMITS } from '../../core/limits';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import { leagueNarrator } from '../../text/league/narrator';
import type { Game, Setup } from '../game';
import { storedEntries } from '../tournament/packing';

export type LeagueFrame = Frame<LeagueWithOdds>;

/** The odds are handed in, because they can take long enough to need a progress bar. */
type LeagueSetup = Setup & Pick<LeagueWithOdds, 'squads' | 'odds'>;

const NEXT_MATCH = 'match';

export const league: Game<LeagueFrame, MatchResult, LeagueSetup> = {
  id: 'league',
  family: 'league',
  engine: 'league',
  name: 'League',
  label: 'League',
  note: `Up to ${LIMITS.leagueTeams} teams, each against each`,
  narrator: leagueNarrator,
  start: ({ seed, squads, odds }) =>
    leagueMoment({ seed, squads, odds, fixtures: scheduleFor(squads.length), results: [] }),
  play: ({ state }) =>
    leagueMoment({ ...state, results: [...state.results, resultOf(playMatch(state, state.results.length))] }),
  playsItself: () => true,
  end({ state }) {
    if (!isDecided(state)) return undefined;
    const { team, points } = at(standingsOf(state), 0);
    return { result: 'finished', score: points, winner: at(state.squads, team).name };
  },
  setupOf: ({ seed }, opening) => opening && { seed, squads: opening.state.squads, odds: opening.state.odds },
  teamsIn: ({ state }) => state.squads.map(({ name }) => name),
  write: ({ command, frame: { state } }, previous) => ({
    action: command,
    opening: previous ? undefined : storedOpening(state),
    results: state.results.slice(previous?.state.results.length),
  }),
  reader: async () => (await import('./reader')).leagueReader,
};

export function leagueMoment(state: LeagueWithOdds): Moment<LeagueFrame, MatchResult> {
  const events = state.results.slice(-1);
  const actions = isDecided(state) ? [] : [NEXT_MATCH];
  return { command: events.length > 0 ? NEXT_MATCH : null, events, frame: { state, actions } };
}

function storedOpening({ squads, odds }: LeagueWithOdds): object {
  return {
    species: speciesIn(squads.flatMap(({ entries }) => entries)),
    squads: squads.map(({ name, entries }) => ({ name, entries: storedEntries(entries) })),
    odds,
  };
}
