import { sum } from '../../core/lists';
import { printable } from '../../core/printable';
import { remembered } from '../../core/remembered';
import type { Message } from '../../text/words';
import { appendColumns, type Cell, columnsOf, type Row } from '../terminal/cells';
import { graphemesOf, widthOf } from '../terminal/glyphs';
import { type Pen, penAfter, PLAIN } from '../terminal/pen';

// Only the terminal's own colours, and neither black nor white, so that light and dark themes both work.
const STYLES = {
  good: '32',
  bad: '31',
  gold: '33',
  quiet: '2',
  strong: '1',
  a: '36',
  b: '35',
  accent: '1;36',
  alarm: '1;31',
  bright: '1;33',
  odd: '1;35',
  hero: '1;32',
  marked: '7',
  flash: '7;31',
} as const;

export type Style = keyof typeof STYLES;

export interface Span {
  readonly text: string;
  readonly tone?: Style;
  /** 0xRRGGBB, for pictures. A terminal with fewer colours gets the nearest. */
  readonly fore?: number;
  readonly back?: number;
  readonly onClick?: () => void;
}

export type Line = readonly (Span | string)[];

export function span(text: string, tone?: Style): Span {
  return { text, tone };
}

const REMEMBERED_TEXTS = 2000;
const printedColumnsOf = remembered((text: string) => columnsOf(printable(text)), REMEMBERED_TEXTS);

function spanOf(part: Span | string): Span {
  return typeof part === 'string' ? span(part) : part;
}

function spanWidth(part: Span | string): number {
  return printedColumnsOf(typeof part === 'string' ? part : part.text).length;
}

function isSameSpan(one: Span | string, other: Span | string | undefined): boolean {
  if (typeof one === 'string' || typeof other !== 'object') return one === other;
  const looksAlike = one.tone === other.tone && one.fore === other.fore && one.back === other.back;
  return looksAlike && one.text === other.text && one.onClick === other.onClick;
}

export function isSameLine(one: Line, other: Line): boolean {
  return (
    one === other ||
    (one.length === other.length && one.every((part, index) => isSameSpan(part, other[index])))
  );
}

export function lineWidth(line: Line): number {
  return sum(line, spanWidth);
}

export function spanAt(line: Line, column: number): Span | undefined {
  let end = 0;
  return line.map(spanOf).find((part) => (end += spanWidth(part)) > column);
}

function prefixOf(text: string, width: number): string {
  let [prefix, used] = ['', 0];
  for (const glyph of graphemesOf(text)) {
    used += widthOf(glyph);
    if (used > width) break;
    prefix += glyph;
  }
  return prefix;
}

export function cut(text: string, width: number): string {
  const safe = printable(text);
  return widthOf(safe) <= width ? safe : width > 0 ? `${prefixOf(safe, width - 1)}…` : '';
}

/** A text cut or padded to exactly this many columns. */
export function fit(text: string, width: number): string {
  const shown = cut(text, width);
  return shown + ' '.repeat(Math.max(0, width - widthOf(shown)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(printable(text))), 0);
}

export function padded(line: Line, width: number): Line {
  return [...line, ' '.repeat(Math.max(0, width - lineWidth(line)))];
}

export function centred(line: Line, width: number): Line {
  return [' '.repeat(Math.max(0, (width - lineWidth(line)) >> 1)), ...line];
}

export function indented(lines: readonly Line[], columns: number = 1): Line[] {
  return lines.map((line) => [' '.repeat(columns), ...line]);
}

export function clickable(line: Line, onClick: Span['onClick']): Span[] {
  return line.map((part) => ({ ...spanOf(part), onClick }));
}

const penOfTone = remembered((tone: Style) => penAfter(PLAIN, STYLES[tone]), Infinity);

function penOf({ tone, fore, back }: Span): Pen {
  const pen = tone ? penOfTone(tone) : PLAIN;
  return { fore: fore ?? pen.fore, back: back ?? pen.back, effects: pen.effects };
}

const laidOut = new WeakMap<Line, { readonly width: number; readonly row: Row }>();

/** The only way by which text reaches the screen: printable, no wider than `width`, and styled. */
export function cellsOf(line: Line, width: number): Row {
  const known = laidOut.get(line);
  if (known?.width === width) return known.row;
  const row: Cell[] = [];
  for (const part of line) {
    const piece = spanOf(part);
    const columns = printedColumnsOf(piece.text);
    const room = width - row.length;
    appendColumns(row, columns.length <= room ? columns : columnsOf(cut(piece.text, room)), penOf(piece));
    if (columns.length > room) break;
  }
  laidOut.set(line, { width, row });
  return row;
}

/** Breaks a message at spaces where it can. The later lines hang under the first. */
export function wrap({ text, tone }: Message, width: number, hang: number = 2): Line[] {
  const lines: Line[] = [];
  let rest = printable(text);
  const indent = ' '.repeat(Math.min(width >> 1, rest.length - rest.trimStart().length + hang));
  while (widthOf(rest) > width) {
    const most = prefixOf(rest, width + 1);
    const gap = most.lastIndexOf(' ');
    const head = gap > indent.length + width / 4 ? most.slice(0, gap) : prefixOf(rest, width);
    if (head.length <= indent.length) break;
    lines.push([span(head, tone)]);
    rest = indent + rest.slice(head.length).trimStart();
  }
  return [...lines, [span(rest, tone)]];
}

/** As much of a message's end as fits these rows, so that a cut one leaves more than its last few words. */
export function wrapEnd(message: Message, width: number, rows: number): Line[] {
  const words = message.text.split(' ');
  let lines = wrap(message, width);
  for (let first = 1; lines.length > rows && first < words.length; first++)
    lines = wrap({ ...message, text: `… ${words.slice(first).join(' ')}` }, width);
  return lines;
}

export function paragraphs(texts: readonly string[], width: number, tone?: Message['tone']): Line[] {
  return texts.flatMap((text) => wrap({ text, tone }, width, 0));
}
