import { remembered } from '../../core/remembered';
import { DEFAULT } from './colours';
import { graphemesOf, widthOf } from './glyphs';
import { hidesForeground, type Pen, penAfter, PLAIN, switchPen } from './pen';

/** One column of the screen. The later columns of a wide glyph have no glyph of their own. */
export interface Cell extends Pen {
  readonly glyph: string;
}

export type Row = readonly Cell[];

export const BLANK: Cell = { glyph: ' ', fore: DEFAULT, back: DEFAULT, effects: 0 };

// eslint-disable-next-line no-control-regex -- it finds escape sequences
const SGR = /\x1b\[([\d;]*)m/;
const REMEMBERED_LINES = 500;

/** Spaces that look alike are alike, whatever pen wrote them. */
function cellOf(glyph: string, pen: Pen): Cell {
  const { fore, back, effects } = pen;
  if (glyph !== ' ' || !hidesForeground(pen)) return { glyph, fore, back, effects };
  return back === DEFAULT ? BLANK : { glyph, fore: DEFAULT, back, effects: 0 };
}

/** The glyph that starts in each column of a text. */
export function columnsOf(text: string): readonly string[] {
  const columns: string[] = [];
  for (const glyph of graphemesOf(text))
    for (let column = 0; column < widthOf(glyph); column++) columns.push(column === 0 ? glyph : '');
  return columns;
}

/** A run of one glyph shares one cell. */
export function appendColumns(row: Cell[], columns: readonly string[], pen: Pen): void {
  let cell: Cell | undefined;
  for (const glyph of columns) row.push(cell?.glyph === glyph ? cell : (cell = cellOf(glyph, pen)));
}

/** Splits styled text into rows and columns. A style lasts until it is ended, across lines too. */
export const rowsOf = remembered((text: string): readonly Row[] => {
  let pen = PLAIN;
  return text.split('\n').map((line) => {
    const row: Cell[] = [];
    line.split(SGR).forEach((part, index) => {
      if (index % 2 === 1) pen = penAfter(pen, part);
      else if (/\p{Cc}/u.test(part)) throw new Error('Text must be printable: draw it with <Lines>');
      else appendColumns(row, columnsOf(part), pen);
    });
    return row;
  });
}, REMEMBERED_LINES);

/** Styled text for stock Ink, which understands only one attribute to an escape sequence. */
export function textOf(row: Row): string {
  const styled = row.map(({ glyph, fore, back, effects }) => {
    const style = [{ effects }, { fore }, { back }]
      .map((part) => switchPen(PLAIN, { ...PLAIN, ...part }))
      .join('');
    return style && glyph ? `${style}${glyph}\x1b[0m` : glyph;
  });
  return styled.join('');
}
