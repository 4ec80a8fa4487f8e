import type { Odds } from '../../analysis/odds/odds';
import { both, type TeamNames } from '../../arena/species';
import { clamp, times } from '../../core/lists';
import { teamTag } from '../../text/arena/rounds';
import { roughChance } from '../../text/odds';
import { cut, type Line, lineWidth, span, type Style } from './line';

export function healthTone(value: number, full: number): Style {
  return value > full / 2 ? 'good' : value > full / 4 ? 'gold' : 'bad';
}

/** The bar is empty only at 0, and full only at full health. A loss that is coming is hollow. */
export function healthBar(value: number, full: number, width: number, coming: number = 0): Line {
  const cellsFor = (health: number): number =>
    health <= 0 ? 0 : health >= full ? width : clamp(Math.round((health / full) * width), 1, width - 1);
  const filled = cellsFor(value);
  const kept = coming > 0 ? Math.min(cellsFor(value - coming), Math.max(0, filled - 1)) : filled;
  return [
    span('■'.repeat(kept), healthTone(value, full)),
    span('□'.repeat(filled - kept), 'alarm'),
    span('·'.repeat(width - filled), 'quiet'),
  ];
}

export function progressBar(label: string, done: number, width: number): Line {
  const filled = Math.round(clamp(done, 0, 1) * width);
  return [
    `${label} `,
    span('█'.repeat(filled), 'a'),
    span('░'.repeat(width - filled), 'quiet'),
    ` ${Math.floor(done * 100)}%`,
  ];
}

/** A's chance from the left, B's from the right, and the draw between them. */
export function chanceBar(odds: Odds | undefined, width: number, names?: TeamNames): Line {
  if (!odds) return [span('Working out the odds…', 'quiet')];
  const tags = both((team) => cut(teamTag(team, names), width >> 2));
  const length = width - 15 - lineWidth([tags.a, tags.b]);
  const a = Math.round(odds.a * length);
  const b = Math.min(length - a, Math.round(odds.b * length));
  // The gap is never closed, so that the bar can be read without colour.
  return [
    span(`${tags.a} ${roughChance(odds, 'a').padStart(5)} ${'━'.repeat(a)}`, 'a'),
    span('·'.repeat(1 + length - a - b), 'quiet'),
    span(`${'━'.repeat(b)} ${roughChance(odds, 'b').padEnd(5)} ${tags.b}`, 'b'),
  ];
}

/** The chance at a share of the way along the values: unknown wherever a value beside it is. */
function chanceAt(values: readonly (number | undefined)[], along: number): number | undefined {
  const place = along * (values.length - 1);
  const [from, to] = [values[Math.floor(place)], values[Math.ceil(place)]];
  return from === undefined || to === undefined ? undefined : from + (to - from) * (place % 1);
}

/** A line through chances from 0 to 1, with its scale on the left. Unknown values leave a gap. */
export function chanceChart(values: readonly (number | undefined)[], width: number, height: number): Line[] {
  const room = width - 6;
  const middle = (height - 1) >> 1;
  // The line's levels are in half cells from the top. An even chance is on the dotted row, even if that is not quite the middle.
  const levels = times(room, (column) => {
    const chance = chanceAt(values, column / (room - 1));
    if (chance === undefined) return undefined;
    const even = 2 * middle + 0.5;
    return Math.round(even + (1 - 2 * chance) * (chance > 0.5 ? even : 2 * height - 1 - even));
  });
  return times(height, (row): Line => {
    const scale = row === 0 ? '100%' : row === height - 1 ? '0%' : row === middle ? '50%' : '';
    const cells = levels.map((level, column) => {
      const last = levels[column - 1] ?? level ?? 0;
      const isLit = (half: number): boolean =>
        level !== undefined && (half === level || (half - last) * (half - level) < 0);
      const glyph = isLit(2 * row) ? (isLit(2 * row + 1) ? '█' : '▀') : isLit(2 * row + 1) ? '▄' : undefined;
      if (!glyph) return span(row === middle ? '·' : ' ', 'quiet');
      return span(glyph, row < middle || (row === middle && glyph === '▀') ? 'a' : 'b');
    });
    return [span(`${scale.padStart(4)} │`, 'quiet'), ...cells];
  });
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A column for each share from 0 to 1, coloured as a health bar is. */
export function barChart(shares: readonly number[], rows: number): Line[] {
  return times(rows, (row) =>
    shares.map((share) => {
      const eighths = clamp(Math.ceil(8 * share * rows) - 8 * (rows - 1 - row), 0, 8);
      return span(EIGHTHS.charAt(eighths), healthTone(share, 1));
    }),
  );
}
