import { type Expectation, expectationFrom, type Season } from '../../analysis/odds/forecast';
import { scheduleFor } from '../../arena/league/schedule';
import { appearancesIn, type Standing, standingsOf } from '../../arena/league/standings';
import { at } from '../../core/lists';
import type { CsvValue } from '../csv';

/** A line of the league table. */
export interface TableRow extends Standing {
  readonly name: string;
  readonly expected: Expectation;
  /** By how many points it is ahead of its odds. */
  readonly luck: number;
}

export const TABLE_HEADINGS = ['P', 'W', 'D', 'L', 'Pts', 'Diff', 'Odds', 'Luck'];

export function leagueTable(season: Season): TableRow[] {
  return standingsOf(season).map((standing) => {
    const expected = expectationFrom(standing.played, season.odds);
    const { name } = at(season.squads, standing.team);
    return { ...standing, name, expected, luck: standing.points - expected.points };
  });
}

/** What each team can expect before the first match, in the order of entry. */
export function outlookOf(
  squads: Season['squads'],
  odds: Season['odds'],
): Pick<TableRow, 'name' | 'expected'>[] {
  return appearancesIn({ squads, fixtures: scheduleFor(squads.length), results: [] }).map(
    (matches, team) => ({
      name: at(squads, team).name,
      expected: expectationFrom(matches, odds),
    }),
  );
}

export function expectedText({ points, exact }: Expectation): string {
  return `${exact ? '' : '~'}${points.toFixed(1)}`;
}

function signed(number: number, decimals: number): string {
  const size = Math.abs(number).toFixed(decimals);
  return Number(size) === 0 ? size : `${number < 0 ? '-' : '+'}${size}`;
}

/** What goes under each of the headings. */
export function tableCells({
  played,
  won,
  drawn,
  lost,
  points,
  difference,
  expected,
  luck,
}: TableRow): string[] {
  const counts = [played.length, won, drawn, lost, points].map(String);
  return [...counts, signed(difference, 0), expectedText(expected), signed(luck, 1)];
}

/** The names here are promised to scripts, in JSON and in CSV. */
export function standingRecord({
  name,
  played,
  won,
  drawn,
  lost,
  points,
  expected,
  difference,
}: TableRow): Record<string, CsvValue> {
  return {
    team: name,
    played: played.length,
    won,
    drawn,
    lost,
    points,
    expected: expected.points,
    difference,
    exact: expected.exact,
    margin: expected.margin,
  };
}

export function standingsSheet(season: Season): CsvValue[][] {
  const records = leagueTable(season).map(standingRecord);
  return [Object.keys(at(records, 0)), ...records.map((record) => Object.values(record))];
}
