import type { Season } from '../../analysis/odds/forecast';
import type { Odds } from '../../analysis/odds/odds';
import { matchupOf } from '../../arena/league/league';
import { type Team, TEAMS } from '../../arena/species';
import { at } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { TABLE_HEADINGS, tableCells, type TableRow } from '../../text/league/table';
import { roughChance } from '../../text/odds';
import { cut, fit, type Line, lineWidth, type Span, span, type Style, widest } from './line';

/** The least that a pane with the table needs. */
export const TABLE_WIDTH = 54;
const COLUMN_WIDTHS = [3, 3, 3, 3, 4, 5, 6, 6];
const NUMBERS_WIDTH = 33;
/** What a match needs besides its names, if its odds are to be shown. */
const CHANCES_WIDTH = 28;
/** Luck of this many points gets a colour. */
const NOTABLE_LUCK = 0.5;

function clickable(line: readonly Span[], onClick: () => void): Line {
  return line.map((part) => ({ ...part, onClick }));
}

/** The heading, and a line for each row with its place from 0. */
export function tableLines(
  rows: readonly (readonly [number, TableRow])[],
  width: number,
  marked: number,
  open: (team: number) => void,
): Line[] {
  const nameWidth = width - NUMBERS_WIDTH - 6;
  const numbers = (cells: readonly string[]): string[] =>
    cells.map((cell, column) => cell.padStart(at(COLUMN_WIDTHS, column)));
  const lines = rows.map(([place, row]) => {
    const luck = row.luck >= NOTABLE_LUCK ? 'good' : row.luck <= -NOTABLE_LUCK ? 'bad' : undefined;
    const tones: Record<string, Style | undefined> = { Pts: 'strong', Odds: 'quiet', Luck: luck };
    const line = [
      span(place === marked ? '❯' : ' ', 'accent'),
      span(`${String(place + 1).padStart(3)} `, 'quiet'),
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

/** The latest matches, the newest first, under the next to be played. */
export function matchLines(
  { squads, fixtures, results, odds }: Season,
  { width, height }: Size,
  watch: (match: number) => void,
): Line[] {
  const lines: Line[] = [];
  const longest = widest(squads.map(({ name }) => name));
  for (
    let index = Math.min(results.length, fixtures.length - 1);
    index >= 0 && lines.length < height;
    index--
  ) {
    const [fixture, result] = [at(fixtures, index), results[index]];
    if (lines.length === 0 || fixture.day !== fixtures[index + 1]?.day)
      lines.push([span(` Day ${fixture.day}`, 'quiet')]);
    const { names } = matchupOf(squads, fixture);
    const score = span(result ? ` ${result.left.a}-${result.left.b} ` : ' vs. ', result ? undefined : 'gold');
    const room = Math.min(longest + 2, (width - 1 - score.text.length) >> 1);
    const name = (team: Team): Span =>
      span(cut(names[team], room), !result ? 'gold' : result.winner === team ? 'hero' : undefined);
    const gap = span(' '.repeat(1 + room - lineWidth([name('a')])));
    const match = [gap, name('a'), score, name('b')];
    const chances = span(
      `${' '.repeat(room + 2 - lineWidth([name('b')]))}${chancesText(at(odds, index))}`,
      'quiet',
    );
    const hasRoom = 2 * room + CHANCES_WIDTH <= width;
    lines.push(clickable(hasRoom ? [...match, chances] : match, () => watch(index)));
  }
  // Past the height, the last line in sight would be a day without a match.
  return lines.length > height ? lines.slice(0, -2) : lines;
}
