import type { Season } from '../../analysis/odds/forecast';
import { isDecided, matchupOf } from '../../arena/league/league';
import type { MatchResult } from '../../arena/progress';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import type { Narrator } from '../narrator';
import { say } from '../words';
import { leagueTable, standingRecord } from './table';
import {
  describeExactness,
  describeLuck,
  describeMatch,
  describeStanding,
  describeWinner,
  LEAGUE_IDEA,
  LEAGUE_RULES,
} from './words';

type LeagueMoment = Moment<Frame<Season>, MatchResult>;

/** Nobody is asked anything during a league, so it is told in one piece. */
export const leagueNarrator: Narrator<Frame<Season>, MatchResult> = {
  idea: LEAGUE_IDEA,
  json: ({ frame }) => leagueJson(frame.state),
  log: ({ events, frame: { state } }) =>
    events.length > 0 ? [say(describeMatch(state, state.results.length - 1))] : [],
  opening: report,
  turn: report,
  replay: report,
  results: { opening: summary, turn: summary },
};

function report({ frame: { state: season } }: LeagueMoment): string[] {
  const { fixtures, results } = season;
  const matches = results.map(
    (_, index) => `Day ${at(fixtures, index).day}: ${describeMatch(season, index)}`,
  );
  return [heading(season), LEAGUE_RULES, ...matches, '', ...standings(season)];
}

function summary({ frame: { state: season } }: LeagueMoment): string[] {
  return [heading(season), ...standings(season)];
}

function heading({ squads, seed }: Season): string {
  return `League of ${squads.length} teams. Seed: ${seed}`;
}

function standings(season: Season): string[] {
  const table = leagueTable(season);
  return [
    ...table.map((row, place) => `${place + 1}. ${describeStanding(row)}`),
    describeExactness(table),
    ...(isDecided(season)
      ? [describeWinner(table), ...describeLuck(season, table)]
      : [`Unfinished after ${season.results.length} of ${season.fixtures.length} matches.`]),
  ];
}

/** The names here are promised to scripts. */
function leagueJson(season: Season): object {
  const { seed, squads, fixtures, results, odds } = season;
  return {
    seed,
    matches: results.map((result, index) => {
      const fixture = at(fixtures, index);
      return { ...matchupOf(squads, fixture).names, ...result, day: fixture.day, odds: at(odds, index) };
    }),
    standings: leagueTable(season).map(standingRecord),
  };
}
