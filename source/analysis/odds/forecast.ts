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
import { at, remember, sum } from '../../core/lists';
import { Calculator } from './calculator';
import { DuelTables, speciesIn, workFor } from './duel-table';
import { exactCost } from './exact';
import { type Lineups, marginOf, mirrored, type Odds, type Progress, withoutNoise } from './odds';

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
/** A league is solved exactly while that costs no more than this many matches of 8 against 8. */
const MOST_EXACT = 80;
/** Building a duel table costs this share of such a match, and as much again for each this much of its work. */
const TABLE_COST = { each: 1 / 60, work: 5e6 };

/**
 * The odds of each match, in the order of the schedule. They are exact wherever those of the two teams alone are,
 * unless all those together would take too long.
 */
export function forecast(squads: readonly Squad[], progress?: Progress): Odds[] {
  const matches = scheduleFor(squads.length).map((fixture) => matchupOf(squads, fixture).teams);
  const tables = new DuelTables();
  const everyone = new Calculator(
    both(() => squads.flatMap(({ entries }) => entries)),
    1,
    tables,
  );
  const solvable = matches.filter((teams) => new Calculator(teams).canSolve(teams));
  const exact = new Set(costOfSolving(solvable) <= MOST_EXACT ? solvable : []);
  return matches.map((teams, index) => {
    const advance = (done: number): void => progress?.((index + done) / matches.length);
    advance(0);
    return exact.has(teams)
      ? new Calculator(teams, 1, tables).odds(teams, '')
      : everyone.estimate(teams, `forecast ${index}`, Math.min(1, EFFORT / matches.length), advance);
  });
}

/** Matches share the table of any duel that they have in common. */
function costOfSolving(matches: readonly Lineups[]): number {
  const work = new Map<string, number>();
  for (const lineups of matches)
    for (const a of speciesIn(lineups.a))
      for (const b of speciesIn(lineups.b)) remember(work, `${a.id} ${b.id}`, () => workFor(a, b));
  return (
    sum(matches, exactCost) +
    sum([...work.values()], (each) => TABLE_COST.each * (1 + each / TABLE_COST.work))
  );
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
