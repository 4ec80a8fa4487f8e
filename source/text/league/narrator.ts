import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import { isDecided, matchupOf, playMatch, seasonLength } from '../../arena/league';
import { championOf, FINAL, matchCount, sideThrough } from '../../arena/playoff';
import type { MatchResult } from '../../arena/tournament';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import { describeRoundResult } from '../arena/rounds';
import type { Narrator } from '../narrator';
import { say } from '../words';
import { dayName, describeFixture, describeMatch, describeTitle, PLAYOFF_DRAW } from './matches';
import {
  describeExactness,
  describeSeason,
  describeTableRow,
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
  const matches = league.results.slice(0, seasonLength(league)).map((_, index) => matchLine(league, index));
  return [
    heading(league),
    LEAGUE_RULES,
    ...matches,
    '',
    ...standings(league),
    ...ending(league, finalInRounds),
  ];
}

function summary({ frame: { state: league } }: LeagueMoment): string[] {
  return [heading(league), ...standings(league), ...ending(league, () => [])];
}

function matchLine(league: LeagueWithOdds, index: number): string {
  return `${dayName(at(league.fixtures, index))}: ${describeMatch(league, index)}`;
}

function heading({ squads, seed }: LeagueWithOdds): string {
  return `League of ${squads.length} teams. Seed: ${seed}`;
}

function standings(league: LeagueWithOdds): string[] {
  const table = leagueTable(league);
  return [...table.map(describeTableRow), describeExactness(table), ...describeSeason(league, table)];
}

/** Any playoffs, and how the league stands. `leadUp` is told before the result of the final. */
function ending(league: LeagueWithOdds, leadUp: typeof finalInRounds): string[] {
  const { fixtures, results, playoff } = league;
  const playoffs = results.flatMap((_, index) => {
    const { stage } = at(fixtures, index);
    return stage ? [...(stage === FINAL ? leadUp(league, index) : []), matchLine(league, index)] : [];
  });
  return [
    ...(playoffs.length > 0 ? ['', `Playoffs of the first ${playoff}. ${PLAYOFF_DRAW}`, ...playoffs] : []),
    ...(isDecided(league)
      ? describeTitle(league)
      : [`Unfinished after ${results.length} of ${matchCount(league)} matches.`]),
  ];
}

function finalInRounds(league: LeagueWithOdds, index: number): string[] {
  const { names } = matchupOf(league.squads, at(league.fixtures, index));
  const rounds = playMatch(league, index).rounds.flatMap(({ events }) => describeRoundResult(events, names));
  return [describeFixture(league, index), ...rounds];
}

/** The names here are promised to scripts. */
function leagueJson(league: LeagueWithOdds): object {
  const { seed, squads, fixtures, results, odds, playoff } = league;
  const matches = results.map((result, index) => {
    const fixture = at(fixtures, index);
    const { names } = matchupOf(squads, fixture);
    const settled = fixture.stage && {
      round: dayName(fixture).toLowerCase(),
      through: names[sideThrough(result)],
    };
    return { ...names, ...result, day: fixture.day, odds: at(odds, index), ...settled };
  });
  const champion = championOf(league);
  return {
    seed,
    matches: matches.slice(0, seasonLength(league)),
    standings: leagueTable(league).map(standingRecord),
    ...(playoff && {
      playoff: matches.slice(seasonLength(league)),
      champion: champion === undefined ? null : at(squads, champion).name,
    }),
  };
}
