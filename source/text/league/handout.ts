// A league's results as tables to hand out. They hold only the matches that have been played.

import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import { type Appearance, appearancesIn, isDecided, matchupOf, seasonLength } from '../../arena/league';
import { matchCount, sideThrough } from '../../arena/playoff';
import { at } from '../../core/lists';
import type { CsvValue } from '../csv';
import { roughChance } from '../odds';
import { counted } from '../words';
import { dayName, describeTitle, outcomeText, PLAYOFF_DRAW } from './matches';
import {
  describeExactness,
  describeWinner,
  LEAGUE_RULES,
  leagueTable,
  standingRecord,
  TABLE_HEADINGS,
  TABLE_NOTES,
  tableCells,
  type TableRow,
} from './table';

export interface HandoutTable {
  readonly title: string;
  readonly header: string[];
  readonly rows: string[][];
  /** Sentences that go under it. */
  readonly notes?: readonly string[];
}

/** The ranking, every match, any playoffs, and then each team's own matches. The text is raw, names included. */
export function handout(league: LeagueWithOdds): HandoutTable[] {
  const table = leagueTable(league);
  const matches = league.results.map((_, index) => matchRow(league, index));
  const header = ['Round', 'Team', 'Score', 'Team', 'Winner'];
  const played = playedIn(league);
  return [
    {
      title: 'Ranking',
      header: ['Rank', 'Team', ...TABLE_HEADINGS],
      rows: table.map((row) => [String(row.rank), row.name, ...tableCells(row)]),
      notes: [...describeEnd(league, table), LEAGUE_RULES, ...TABLE_NOTES, describeExactness(table)],
    },
    {
      title: 'Every match',
      header,
      rows: matches.slice(0, seasonLength(league)),
      notes: ['A score is the fighters that each side had left.'],
    },
    { title: 'Playoffs', header, rows: matches.slice(seasonLength(league)), notes: [PLAYOFF_DRAW] },
    ...table.map(({ team, name, rank }) => ({
      title: `${name}, rank ${rank}`,
      header: ['Round', 'Against', 'Result', 'Chance'],
      rows: at(played, team).map((match) => ownMatchCells(league, match)),
    })),
  ].filter(({ rows }) => rows.length > 0);
}

/** On paper, a table that is not final must not pass for one. */
function describeEnd(league: LeagueWithOdds, table: readonly TableRow[]): string[] {
  if (!isDecided(league))
    return [`Unfinished, after ${league.results.length} of ${counted(matchCount(league), 'match')}.`];
  return league.playoff ? describeTitle(league) : [describeWinner(table)];
}

/** The standings, and after each team its matches, in a column for each day and each round of the playoffs. */
export function resultsSheet(league: LeagueWithOdds): CsvValue[][] {
  const table = leagueTable(league);
  const days = [...new Set(league.fixtures.slice(0, league.results.length).map(dayName))];
  const played = playedIn(league);
  const rows = table.map((row) => {
    const cells = at(played, row.team).map((match) => ownMatchCells(league, match));
    const byDay = new Map(cells.map(([day, rival, result]) => [day, `${result} against ${rival}`]));
    return [...Object.values(standingRecord(row)), ...days.map((day) => byDay.get(day) ?? '')];
  });
  return [[...Object.keys(standingRecord(at(table, 0))), ...days.map((day) => day.toLowerCase())], ...rows];
}

/** A match as one team saw it. The chance is that team's, before the match. */
export function ownMatchCells(
  league: LeagueWithOdds,
  match: Appearance,
): [day: string, rival: string, result: string, chance: string] {
  const { index, rival, side } = match;
  return [
    dayName(at(league.fixtures, index)),
    at(league.squads, rival).name,
    outcomeText(league, match) ?? 'to come',
    roughChance(at(league.odds, index), side),
  ];
}

function playedIn(league: LeagueWithOdds): Appearance[][] {
  return appearancesIn(league).map((matches) => matches.filter(({ outcome }) => outcome));
}

function matchRow({ squads, fixtures, results }: LeagueWithOdds, index: number): string[] {
  const [fixture, result] = [at(fixtures, index), at(results, index)];
  const { names } = matchupOf(squads, fixture);
  const afterDraw = fixture.stage ? `${names[sideThrough(result)]}, by rank` : 'A draw';
  const winner = result.winner === 'draw' ? afterDraw : names[result.winner];
  return [dayName(fixture), names.a, `${result.left.a}-${result.left.b}`, names.b, winner];
}
