import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import { isDecided, matchupOf } from '../../arena/league';
import type { MatchResult } from '../../arena/tournament';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import type { Narrator } from '../narrator';
import { say } from '../words';
import {
  describeExactness,
  describeLuck,
  describeMatch,
  describeTableRow,
  describeWinner,
  LEAGUE_IDEA,
  LEAGUE_RULES,
  leagueTable,
  standingRecord,
} from './table';

type LeagueMoment = Moment<Frame<LeagueWithOdds>, MatchResult>;

/** Nobody is asked anything during a league, so it is told in one piece. */
export const leagueNarrator: Narrator<Frame<LeagueWithOdds>, MatchResult> = {
  idea: LEAGUE_IDEA,
  json: ({ frame }) => leagueJson(frame.state),
  log: ({ events, frame: { state } }) =>
    events.length > 0 ? [say(describeMatch(state, state.results.length - 1))] : [],
  opening: report,
  turn: report,
  replay: report,
  results: { opening: summary, turn: summary },
};

function report({ frame: { state: league } }: LeagueMoment): string[] {
  const { fixtures, results } = league;
  const matches = results.map(
    (_, index) => `Day ${at(fixtures, index).day}: ${describeMatch(league, index)}`,
  );
  return [heading(league), LEAGUE_RULES, ...matches, '', ...standings(league)];
}

function summary({ frame: { state: league } }: LeagueMoment): string[] {
  return [heading(league), ...standings(league)];
}

function heading({ squads, seed }: LeagueWithOdds): string {
  return `League of ${squads.length} teams. Seed: ${seed}`;
}

function standings(league: LeagueWithOdds): string[] {
  const table = leagueTable(league);
  return [
    ...table.map((row, place) => `${place + 1}. ${describeTableRow(row)}`),
    describeExactness(table),
    ...(isDecided(league)
      ? [describeWinner(table), ...describeLuck(league, table)]
      : [`Unfinished after ${league.results.length} of ${league.fixtures.length} matches.`]),
  ];
}

/** The names here are promised to scripts. */
function leagueJson(league: LeagueWithOdds): object {
  const { seed, squads, fixtures, results, odds } = league;
  return {
    seed,
    matches: results.map((result, index) => {
      const fixture = at(fixtures, index);
      return { ...matchupOf(squads, fixture).names, ...result, day: fixture.day, odds: at(odds, index) };
    }),
    standings: leagueTable(league).map(standingRecord),
  };
}
