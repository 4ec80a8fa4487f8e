import { speciesIn } from '../../analysis/odds/duel-table';
import { type LeagueWithOdds, withResults } from '../../analysis/odds/forecast';
import { isDecided, playMatch, scheduleFor, seasonLength, standingsOf } from '../../arena/league';
import { championOf } from '../../arena/playoff';
import { type MatchResult, resultOf } from '../../arena/tournament';
import { LIMITS } from '../../core/limits';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import { leagueNarrator } from '../../text/league/narrator';
import type { Game, Setup } from '../game';
import { storedEntries } from '../tournament/packing';

export type LeagueFrame = Frame<LeagueWithOdds>;

/** The odds are handed in, because they can take long enough to need a progress bar. */
type LeagueSetup = Setup & Pick<LeagueWithOdds, 'squads' | 'odds' | 'playoff'>;

const NEXT_MATCH = 'match';

export const league: Game<LeagueFrame, MatchResult, LeagueSetup> = {
  id: 'league',
  family: 'league',
  engine: 'league',
  name: 'League',
  label: 'League',
  note: `Up to ${LIMITS.leagueTeams} teams, each against each`,
  narrator: leagueNarrator,
  start: ({ seed, squads, odds, playoff }) =>
    leagueMoment({ seed, squads, odds, playoff, fixtures: scheduleFor(squads.length), results: [] }),
  play: ({ state }) =>
    leagueMoment(withResults(state, [...state.results, resultOf(playMatch(state, state.results.length))])),
  playsItself: () => true,
  end({ state }) {
    const champion = championOf(state);
    if (champion === undefined) return undefined;
    const score = at(standingsOf(state), 0).points;
    return { result: 'finished', score, winner: at(state.squads, champion).name };
  },
  setupOf: ({ seed }, opening) => opening && { ...entryOf(opening.state), seed },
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

/** What the league began with. */
function entryOf({ squads, odds, playoff }: LeagueWithOdds): Omit<LeagueSetup, 'seed'> {
  return { squads, odds: odds.slice(0, seasonLength({ squads })), playoff };
}

function storedOpening(state: LeagueWithOdds): object {
  const { squads, odds, playoff } = entryOf(state);
  return {
    species: speciesIn(squads.flatMap(({ entries }) => entries)),
    squads: squads.map(({ name, entries }) => ({ name, entries: storedEntries(entries) })),
    odds,
    playoff,
  };
}
