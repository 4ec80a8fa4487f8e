import { at, clamp, times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import type { RankedCredit } from '../../text/dungeon/words';
import { withCommas } from '../../text/words';
import { fit, type Line, padded, span, widest } from './line';

/** The columns of one credit: at the least, and for its bar and its figure. */
const CREDIT = { width: 37, bar: 4, figure: 16 };

/** The skills and relics that did most, as bars, in as many columns as fit. */
export function creditLines(credits: readonly RankedCredit[], { width, height }: Size): Line[] {
  const columns = clamp(Math.floor(width / CREDIT.width), 1, 3);
  const rows = Math.min(height, Math.ceil(credits.length / columns));
  const shown = credits.slice(0, rows * columns);
  const room = Math.floor(width / columns) - CREDIT.figure;
  const nameWidth = Math.min(widest(shown.map(({ name }) => name)) + 1, room - CREDIT.bar);
  const cell = ({ name, amount, unit }: RankedCredit): Line => {
    const bar = '■'.repeat(Math.ceil(((room - nameWidth) * amount) / at(shown, 0).amount));
    const tone = unit === 'healing' || unit === 'block' ? 'good' : 'gold';
    const line = [
      `${fit(name, nameWidth - 1)} `,
      span(bar, tone),
      ` ${withCommas(amount)} `,
      span(unit, 'quiet'),
    ];
    return padded(line, room + CREDIT.figure);
  };
  return times(rows, (row) => shown.filter((_, rank) => rank % rows === row).flatMap(cell));
}
