import type { Season } from '../../analysis/odds/forecast';
import { matchupOf } from '../../arena/league/league';
import type { Team } from '../../arena/species';
import { at } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { TABLE_HEADINGS, tableCells, type TableRow } from '../../text/league/table';
import { cut, fit, type Line, lineWidth, type Span, span, type Style } from './line';

/** The least that a pane with the table needs. */
export const TABLE_WIDTH = 54;
const COLUMN_WIDTHS = [3, 3, 3, 3, 4, 5, 6, 6];
const NUMBERS_WIDTH = 33;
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

/** The latest matches, the newest first, under the next to be played. */
export function matchLines(
  { squads, fixtures, results }: Season,
  { width, height }: Size,
  watch: (match: number) => void,
): Line[] {
  const lines: Line[] = [];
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
    const room = Math.min(30, (width - 1 - score.text.length) >> 1);
    const name = (team: Team): Span =>
      span(cut(names[team], room), !result ? 'gold' : result.winner === team ? 'hero' : undefined);
    const gap = span(' '.repeat(1 + room - lineWidth([name('a')])));
    lines.push(clickable([gap, name('a'), score, name('b')], () => watch(index)));
  }
  // Past the height, the last line in sight would be a day without a match.
  return lines.length > height ? lines.slice(0, -2) : lines;
}
