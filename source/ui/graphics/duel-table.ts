import type { Odds } from '../../analysis/odds/odds';
import { at, clamp, lastOf, pageOf } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { type DuelRow, meanText } from '../../text/duels';
import { roughChance } from '../../text/odds';
import { clickable, cut, fit, type Line, lineWidth, type Span, span, type Style, widest } from './line';

export interface DuelCell {
  readonly row: number;
  readonly column: number;
}

export interface Duels {
  readonly rows: readonly DuelRow[];
  readonly columns: readonly DuelRow[];
}

const NAME_WIDTH = 12;
/** A shade stands close to its number, or it would be read with the one before. */
const NUMBER_WIDTH = 7;
const MEAN_AND_PRICE = '  Mean Price ';
/** The forms of a cell. The first in which all columns fit is taken, or else the last. */
const FORMS = [
  { width: 18, shade: 6, decimals: 1 },
  { width: 13, shade: 3, decimals: 1 },
  { width: 10, shade: 2, decimals: 1 },
  { width: 7, shade: 1, decimals: 0 },
];

/** The shades of a chance, from a sure loss to a sure win. The glyph repeats the colour, for screens without any. */
const HEAT: readonly (readonly [string, Style])[] = [
  [' ', 'alarm'],
  ['░', 'bad'],
  ['▒', 'gold'],
  ['▓', 'good'],
  ['█', 'hero'],
];

function cell(odds: Odds, { width, shade, decimals }: (typeof FORMS)[number], isMarked: boolean): Span[] {
  const [glyph, tone] = at(HEAT, Math.min(HEAT.length - 1, Math.floor(odds.a * HEAT.length)));
  const number = roughChance(odds, 'a', decimals);
  const text = `${glyph.repeat(shade)}${number.padStart(Math.min(NUMBER_WIDTH, width - 2 - shade))}`.slice(
    2 - width,
  );
  const opening = (isMarked ? '[' : ' ').padStart(width - 1 - text.length);
  return [span(opening, 'strong'), span(text, tone), span(isMarked ? ']' : ' ', 'strong')];
}

/** A heading that is too long is its first word, if that fits. */
function shortened(name: string, width: number): string {
  const [word = ''] = name.split(' ');
  return widest([name]) > width && widest([word]) <= width ? word : cut(name, width);
}

/** The page of the duel table that holds the marked duel, and a note on which it is if there are several. */
export function duelLines(
  { rows, columns }: Duels,
  marked: DuelCell,
  { width, height }: Size,
  mark: (spot: DuelCell) => void,
): { lines: Line[]; note: string | undefined } {
  const nameWidth = clamp(
    widest(rows.map(({ species }) => species.name)),
    NAME_WIDTH,
    Math.max(NAME_WIDTH, width >> 3),
  );
  const room = width - nameWidth - MEAN_AND_PRICE.length;
  const form = FORMS.find((each) => each.width * columns.length <= room) ?? lastOf(FORMS);
  const across = pageOf([...columns.entries()], marked.column, Math.floor(room / form.width));
  const down = pageOf([...rows.entries()], marked.row, height - 1);
  const gap: Line[] = 2 * rows.length + 2 <= height ? [[]] : [];
  const headings = across.map(([column, { species }]) => {
    const name = shortened(species.name, form.width - 1);
    return span(
      `${' '.repeat(form.width - 1 - lineWidth([name]))}${name} `,
      column === marked.column ? 'odd' : 'strong',
    );
  });
  const lines = down.flatMap(([row, entry]): Line[] => [
    ...gap,
    [
      span(` ${fit(entry.species.name, nameWidth)}`, row === marked.row ? 'accent' : 'strong'),
      meanText(entry).padStart(5),
      span(`${String(entry.price).padStart(6)} `, 'gold'),
      ...across.flatMap(([column, { place }]) =>
        clickable(cell(at(entry.duels, place), form, row === marked.row && column === marked.column), () =>
          mark({ row, column }),
        ),
      ),
    ],
  ]);
  const part = (arrows: string, shown: readonly [number, DuelRow][], all: number): string[] =>
    shown.length < all
      ? [`${arrows} ${at(shown, 0)[0] + 1}-${at(shown, 0)[0] + shown.length} of ${all}`]
      : [];
  const note = [...part('↑↓', down, rows.length), ...part('←→', across, columns.length)].join(', ');
  return {
    lines: [...gap, [span(' '.repeat(nameWidth) + MEAN_AND_PRICE, 'quiet'), ...headings], ...lines],
    note: note || undefined,
  };
}
