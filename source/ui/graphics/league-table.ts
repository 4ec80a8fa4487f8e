import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import type { Odds } from '../../analysis/odds/odds';
import { matchupOf } from '../../arena/league';
import { both, type Team, TEAMS } from '../../arena/species';
import { at } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { dayName } from '../../text/league/matches';
import { TABLE_HEADINGS, tableCells, type TableRow } from '../../text/league/table';
import { roughChance } from '../../text/odds';
import { clickable, cut, fit, type Line, lineWidth, type Span, span, type Style, widest } from './line';

/** The fewest columns that a pane with the standings needs. */
export const TABLE_WIDTH = 54;
const COLUMN_WIDTHS = [3, 3, 3, 3, 4, 5, 6, 6];
const NUMBERS_WIDTH = 33;
/** The columns that a match needs besides its names, if its odds are to be shown. */
const CHANCES_WIDTH = 28;
/** Luck of this many points gets a colour. */
const NOTABLE_LUCK = 0.5;

/** The heading, and a line for each row. `marked` counts from 0. The ranks that lead to the playoffs stand out. */
export function tableLines(
  rows: readonly TableRow[],
  width: number,
  marked: number,
  open: (team: number) => void,
  playoff: number = 0,
): Line[] {
  const nameWidth = width - NUMBERS_WIDTH - 6;
  const numbers = (cells: readonly string[]): string[] =>
    cells.map((cell, column) => cell.padStart(at(COLUMN_WIDTHS, column)));
  const lines = rows.map((row) => {
    const place = row.rank - 1;
    const luck = row.luck >= NOTABLE_LUCK ? 'good' : row.luck <= -NOTABLE_LUCK ? 'bad' : undefined;
    const tones: Record<string, Style | undefined> = { Pts: 'strong', Odds: 'quiet', Luck: luck };
    const line = [
      span(place === marked ? '❯' : ' ', 'accent'),
      span(`${String(row.rank).padStart(3)} `, row.rank <= playoff ? 'bright' : 'quiet'),
      span(fit(row.name, nameWidth), place === marked ? 'strong' : undefined),
      ...numbers(tableCells(row)).map((cell, column) => span(cell, tones[at(TABLE_HEADINGS, column)])),
    ];
    return clickable(line, () => open(row.team));
  });
  return [[span(`     ${fit('Team', nameWidth)}${numbers(TABLE_HEADINGS).join('')}`, 'quiet')], ...lines];
}

function chancesText(odds: Odds): string {
  return `odds ${TEAMS.map((team) => roughChance(odds, team)).join(' to ')}`;
}

/** The scores stand in a column if the longest names allow it. Otherwise a match takes a second row when it needs one. */
function matchRows(
  { a, b }: Record<Team, Span>,
  score: Span,
  chances: string,
  longest: number,
  width: number,
): Span[][] {
  const gap = (columns: number): Span => span(' '.repeat(columns));
  if (1 + 2 * longest + score.text.length <= width) {
    const match = [gap(1 + longest - lineWidth([a])), a, score, b];
    const hasRoom = 2 * longest + CHANCES_WIDTH <= width;
    return [hasRoom ? [...match, gap(longest + 2 - lineWidth([b])), span(chances, 'quiet')] : match];
  }
  const first = [gap(1), { ...a, text: cut(a.text, width - score.text.length) }, score];
  return lineWidth([...first, b]) <= width
    ? [[...first, b]]
    : [
        [...first.slice(0, -1), { ...score, text: score.text.trimEnd() }],
        [gap(3), b],
      ];
}

/** The latest matches, the newest first, under the next to be played. */
export function matchLines(
  { squads, fixtures, results, odds }: LeagueWithOdds,
  { width, height }: Size,
  watch: (match: number) => void,
): Line[] {
  const lines: Line[] = [];
  const longest = widest(squads.map(({ name }) => name));
  for (let index = Math.min(results.length, fixtures.length - 1); index >= 0; index--) {
    const [fixture, result] = [at(fixtures, index), results[index]];
    const isNewDay = lines.length === 0 || fixture.day !== fixtures[index + 1]?.day;
    const { names } = matchupOf(squads, fixture);
    const score = span(result ? ` ${result.left.a}-${result.left.b} ` : ' vs. ', result ? undefined : 'gold');
    const sides = both((team) =>
      span(names[team], !result ? 'gold' : result.winner === team ? 'hero' : undefined),
    );
    const rows = matchRows(sides, score, chancesText(at(odds, index)), longest, width);
    const heading = isNewDay ? [[span(` ${dayName(fixture)}`, 'quiet')]] : [];
    if (lines.length + heading.length + rows.length > height) break;
    lines.push(...heading, ...rows.map((row) => clickable(row, () => watch(index))));
  }
  return lines;
}
