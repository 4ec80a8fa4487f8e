import {
  type Appearance,
  type League,
  LEAGUE_POINTS,
  matchupOf,
  scheduleFor,
  seasonLength,
} from '../../arena/league';
import { bracketOf } from '../../arena/playoff';
import { both, type Squad } from '../../arena/species';
import type { MatchResult } from '../../arena/tournament';
import { at, sum } from '../../core/lists';
import { Calculator } from './calculator';
import { DuelTables } from './duel-table';
import { marginOf, mirrored, type Odds, type Progress, withoutNoise } from './odds';

/** A league with the odds that each fixture had before any was played. */
export interface LeagueWithOdds extends League {
  readonly odds: readonly Odds[];
}

/** The league as it stands after these results. A playoff has the odds of its two teams' earlier match. */
export function withResults(league: LeagueWithOdds, results: readonly MatchResult[]): LeagueWithOdds {
  const season = league.fixtures.slice(0, seasonLength(league));
  const { fixtures } = bracketOf({ ...league, results });
  const odds = fixtures.map(({ a, b }) => {
    const earlier = season.findIndex((match) => match.a === Math.min(a, b) && match.b === Math.max(a, b));
    return a < b ? at(league.odds, earlier) : mirrored(at(league.odds, earlier));
  });
  return {
    ...league,
    results,
    fixtures: [...season, ...fixtures],
    odds: [...league.odds.slice(0, season.length), ...odds],
  };
}

/** The effort that all of a league's estimates share. */
const EFFORT = 2;

/** The odds of each match, in the order of the schedule. They are exact wherever those of the two teams alone are. */
export function forecast(squads: readonly Squad[], progress?: Progress): Odds[] {
  const fixtures = scheduleFor(squads.length);
  const tables = new DuelTables();
  const everyone = new Calculator(
    both(() => squads.flatMap(({ entries }) => entries)),
    1,
    tables,
  );
  return fixtures.map((fixture, index) => {
    const advance = (done: number): void => progress?.((index + done) / fixtures.length);
    advance(0);
    const { teams } = matchupOf(squads, fixture);
    const pair = new Calculator(teams, 1, tables);
    return pair.canSolve(teams)
      ? pair.odds(teams, '')
      : everyone.estimate(teams, `forecast ${index}`, Math.min(1, EFFORT / fixtures.length), advance);
  });
}

export interface Expectation {
  readonly points: number;
  readonly exact: boolean;
  /** About half the 95% interval of the points. */
  readonly margin: number;
}

/** The league points that the odds gave a team for these of its matches. */
export function expectationFrom(matches: readonly Appearance[], all: readonly Odds[]): Expectation {
  const { won, drawn } = LEAGUE_POINTS;
  const odds = matches.map(({ index }) => at(all, index));
  return {
    points: withoutNoise(
      sum(matches, ({ index, side }) => won * at(all, index)[side] + drawn * at(all, index).draw),
    ),
    exact: odds.every(({ exact }) => exact),
    margin: Math.hypot(...odds.map(marginOfPoints)),
  };
}

/** A win is as far above a draw as a loss is below, so the chances of both count. */
function marginOfPoints(odds: Odds): number {
  const { won, drawn } = LEAGUE_POINTS;
  return odds.exact ? 0 : (won - drawn) * (odds.margin + marginOf(odds.b, odds.games));
}
