import { type Expectation, expectationFrom, type LeagueWithOdds } from '../../analysis/odds/forecast';
import { NOISE } from '../../analysis/odds/odds';
import {
  appearancesIn,
  deciderBetween,
  matchupOf,
  scheduleFor,
  seasonLength,
  type Standing,
  standingsOf,
} from '../../arena/league';
import { rivalOf } from '../../arena/species';
import { allBest, at, remember } from '../../core/lists';
import type { CsvValue } from '../csv';
import { roughChance } from '../odds';
import { counted, listedBriefly } from '../words';

/** A line of the league table. */
export interface TableRow extends Standing {
  readonly name: string;
  /** The place in the table, from 1. */
  readonly rank: number;
  readonly expected: Expectation;
  /** By how many points the team is ahead of its odds. */
  readonly luck: number;
}

export const TABLE_HEADINGS = ['P', 'W', 'D', 'L', 'Pts', 'Diff', 'Odds', 'Luck'];

export function leagueTable(league: LeagueWithOdds): TableRow[] {
  return standingsOf(league).map((standing, place) => {
    const expected = expectationFrom(standing.played, league.odds);
    const { name } = at(league.squads, standing.team);
    return { ...standing, name, rank: place + 1, expected, luck: standing.points - expected.points };
  });
}

/** What each team can expect before the first match, in the order of entry. */
export function outlookOf(
  squads: LeagueWithOdds['squads'],
  odds: LeagueWithOdds['odds'],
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
  rank,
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
    rank,
  };
}

export const LEAGUE_RULES =
  'Each team meets each other once, in an ordinary tournament. A win is 2 points and a draw 1.';

export const LEAGUE_IDEA = 'Each match is a tournament, and the table shows who beats their odds.';

/** How to read the table. Each line fits the smallest screen. */
export const TABLE_NOTES = [
  'Ties go by the points between the level teams, then Diff, then entry order.',
  "Diff: fighters left, less rivals'. Odds: points expected. Luck: Pts - Odds.",
];

const DECIDERS = {
  points: '',
  headToHead: 'by the matches between the level teams',
  difference: 'by fighters left',
};

export function describeTableRow({ rank, name, points, expected, won, drawn, lost }: TableRow): string {
  return `${rank}. ${name}: ${counted(points, 'point')}, for ${expectedText(expected)} expected. Won ${won}, drew ${drawn}, lost ${lost}.`;
}

export function describeWinner(table: readonly TableRow[], deed: string = 'won the league'): string {
  const [first, second] = [at(table, 0), at(table, 1)];
  const decider = deciderBetween(first, second);
  const how = decider ? DECIDERS[decider] : 'only by the order of entry';
  return `${first.name} ${deed} with ${counted(first.points, 'point')}${how && `, ahead of ${second.name} ${how}`}.`;
}

/** Who came first and who had luck, once the table is complete. */
export function describeSeason(league: LeagueWithOdds, table: readonly TableRow[]): string[] {
  if (league.results.length < seasonLength(league)) return [];
  return [
    describeWinner(table, league.playoff ? 'topped the table' : undefined),
    ...describeLuck(league, table),
  ];
}

/** Who beat their odds by most, who fell furthest short, and the least likely win. Level teams share a mention. */
export function describeLuck(league: LeagueWithOdds, table: readonly TableRow[]): string[] {
  const shownLuck = ({ luck }: TableRow): number => Number(signed(luck, 1));
  if (table.every((row) => shownLuck(row) <= 0)) return ['Every team did as its odds said.'];
  return [
    `Beat their odds most: ${describeAgainstOdds(allBest(table, shownLuck))}.`,
    `Fell furthest short: ${describeAgainstOdds(allBest(table, (row) => -shownLuck(row)))}.`,
    ...describeUpset(league),
  ];
}

function describeAgainstOdds(rows: readonly TableRow[]): string {
  const teamsByRecord = new Map<string, string[]>();
  for (const { name, points, expected } of rows)
    remember(
      teamsByRecord,
      `${counted(points, 'point')} for ${expectedText(expected)} expected`,
      () => [],
    ).push(name);
  return [...teamsByRecord]
    .map(([record, names]) => `${listedBriefly(names)}, ${names.length > 1 ? 'each ' : ''}with ${record}`)
    .join('; ');
}

function describeUpset({ squads, fixtures, results, odds }: LeagueWithOdds): string[] {
  const upsets = results.flatMap(({ winner }, index) => {
    if (winner === 'draw' || at(fixtures, index).stage) return [];
    const chances = at(odds, index);
    const doubt = chances.exact ? NOISE : 2 * chances.margin;
    if (chances[winner] + doubt >= chances[rivalOf(winner)]) return [];
    const { names } = matchupOf(squads, at(fixtures, index));
    return { winner, chances, deed: `${names[winner]} beat ${names[rivalOf(winner)]}` };
  });
  if (upsets.length === 0) return [];
  const biggest = allBest(upsets, ({ winner, chances }) => -Number(chances[winner].toPrecision(9)));
  const { winner, chances } = at(biggest, 0);
  const deeds = listedBriefly(
    biggest.map(({ deed }) => deed),
    3,
  );
  return [
    `Biggest upset: ${deeds}, ${biggest.length > 1 ? 'each ' : ''}from a chance of ${roughChance(chances, winner)}.`,
  ];
}

/** What each team can expect, the favourite first. */
export function describeOutlook(outlook: readonly Pick<TableRow, 'name' | 'expected'>[]): string[] {
  const teams = outlook
    .toSorted((one, other) => other.expected.points - one.expected.points)
    .map(({ name, expected }) => `${name} can expect ${expectedText(expected)} points.`);
  return [...teams, describeExactness(outlook)];
}

export function describeExactness(table: readonly Pick<TableRow, 'expected'>[]): string {
  if (table.every(({ expected }) => expected.exact)) return 'The odds are exact.';
  const margin = Math.max(0.01, ...table.map(({ expected }) => expected.margin));
  return `~ marks an estimate, with a 95% margin of about ${margin.toFixed(2)} points at most.`;
}
