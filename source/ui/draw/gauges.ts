import type { Odds } from '../../analysis/odds/odds';
import { clamp, times } from '../../core/lists';
import { percent } from '../../text/words';
import { type Line, span } from './line';

/** Empty only at 0, and full only when full. */
export function healthBar(value: number, full: number, width: number): Line {
  const share = value / full;
  const filled = value <= 0 ? 0 : share >= 1 ? width : clamp(Math.round(share * width), 1, width - 1);
  return [
    span('■'.repeat(filled), share > 0.5 ? 'good' : share > 0.25 ? 'gold' : 'bad'),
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
export function chanceBar(odds: Odds | undefined, width: number): Line {
  if (!odds) return [span('Working out the odds…', 'quiet')];
  const label = (chance: number): string =>
    odds.exact ? percent(chance) : percent(chance).replace(/^(?=\d)/, '~');
  const length = width - 16;
  const a = Math.round(odds.a * length);
  const b = Math.min(length - a, Math.round(odds.b * length));
  return [
    span(`A ${label(odds.a).padStart(5)} `, 'a'),
    span('█'.repeat(a), 'a'),
    span('▒'.repeat(length - a - b), 'quiet'),
    span('░'.repeat(b), 'b'),
    span(` ${label(odds.b).padEnd(5)} B`, 'b'),
  ];
}

/** A column chart of chances from 0 to 1, with its scale on the left. Unknown values leave a gap. */
export function chanceChart(values: readonly (number | undefined)[], width: number, height: number): Line[] {
  const room = width - 6;
  const columns = times(room, (column) => values[Math.floor((column * values.length) / room)]);
  if (values.length > room) columns[room - 1] = values.at(-1);
  return times(height, (row): Line => {
    const scale = row === 0 ? '100%' : row === height - 1 ? '0%' : row === (height - 1) >> 1 ? '50%' : '';
    const cells = columns.map((value) => {
      if (value === undefined) return ' ';
      const halves = Math.round(value * height * 2) - 2 * (height - 1 - row);
      return halves <= 0
        ? span(row === (height - 1) >> 1 ? '·' : ' ', 'quiet')
        : span(halves === 1 ? '▄' : '█', value >= 0.5 ? 'a' : 'b');
    });
    return [span(`${scale.padStart(4)} │`, 'quiet'), ...cells];
  });
}
