import type { Season } from '../../analysis/odds/forecast';
import { isDecided, matchupOf } from '../../arena/league/league';
import type { MatchResult } from '../../arena/progress';
import { at } from '../../core/lists';
import type { Frame, Moment } from '../../core/moment';
import type { Narrator } from '../narrator';
import { aligned, say } from '../words';
import { standingRecord, TABLE_HEADINGS, tableCells, tableOf } from './table';
import {
  describeExactness,
  describeLuck,
  describeMatch,
  describeWinner,
  LEAGUE_RULES,
  TABLE_NOTES,
} from './words';

/** Nobody is asked anything during a league, so it is told in one piece. */
export const leagueNarrator: Narrator<Frame<Season>, MatchResult> = {
  json: ({ frame }) => leagueJson(frame.state),
  log: ({ events, frame: { state } }) =>
    events.length > 0 ? [say(describeMatch(state, state.results.length - 1))] : [],
  opening: report,
  turn: report,
  replay: report,
};

function report({ frame: { state: season } }: Moment<Frame<Season>, MatchResult>): string[] {
  const { seed, squads, fixtures, results } = season;
  const table = tableOf(season);
  return [
    `League of ${squads.length} teams. Seed: ${seed}`,
    LEAGUE_RULES,
    ...results.map((_, index) => `Day ${at(fixtures, index).day}: ${describeMatch(season, index)}`),
    '',
    ...aligned([
      ['Team', ...TABLE_HEADINGS],
      ...table.map((row, place) => [`${place + 1}. ${row.name}`, ...tableCells(row)]),
    ]),
    '',
    ...TABLE_NOTES,
    describeExactness(table),
    ...(isDecided(season)
      ? [describeWinner(table), ...describeLuck(season, table)]
      : [`Unfinished after ${results.length} of ${fixtures.length} matches.`]),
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
    standings: tableOf(season).map(standingRecord),
  };
}
