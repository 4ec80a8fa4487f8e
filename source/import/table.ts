import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { quoted, withCommas } from '../text/words';
import { decodeText } from './decode';
import { doubtsOfEncoding, Findings } from './findings';
import { type Column, findHeader, headerFrom, type Headings, missingFrom, type TableHeader } from './header';
import { type CsvRow, LINE_BREAK, rowsIn } from './records';

const WORKBOOK_MARKS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
/** What a decoder leaves in place of bytes that it could not read. */
const UNREADABLE = '\ufffd';

export interface TableFormat<Name extends string> extends Headings<Name> {
  /** What the rows are, in the plural, and how many there may be. */
  readonly noun: string;
  readonly mostRows: number;
  /** Tells a row that was sorted above the header from a title. */
  readonly isEntry: (cell: (name: NoInfer<Name>) => string) => boolean;
}

export function cellIn({ cells }: CsvRow, column: Column | undefined): string {
  return (column && cells[column.place]) ?? '';
}

/** A table as people save it: its header, the rows that hold something, and what is wrong with the others. */
export class CsvTable<Name extends string> {
  readonly header: TableHeader<Name>;
  readonly rows: CsvRow[] = [];
  readonly findings: Findings;
  private readonly layout: TableFormat<Name>;

  /** The table has the first of the layouts that fits it. */
  constructor(file: string, bytes: Buffer, layouts: readonly TableFormat<Name>[]) {
    this.findings = new Findings(file);
    const text = textOf(file, bytes, this.findings);
    ({ header: this.header, layout: this.layout } = findHeader<Name, TableFormat<Name>>(file, text, layouts));
    let seen = 0;
    for (const row of rowsIn(text, this.header.separator)) {
      if (row.line < this.header.line) this.checkTitle(row);
      if (row.line > this.header.line && this.holdsEntry(row)) this.add(row);
      const limit = this.limitPassed(++seen);
      if (limit) this.findings.refuse(row.line, `past the limit of ${limit}`);
      if (limit || this.findings.isFull) break;
    }
  }

  /** A row's cell in the likeliest column for `name`. */
  cell(row: CsvRow, name: Name): string {
    return cellIn(row, this.header.candidates[name][0]);
  }

  private limitPassed(seen: number): string | undefined {
    const { mostRows, noun } = this.layout;
    if (this.rows.length > mostRows) return `${withCommas(mostRows)} ${noun}`;
    return seen > LIMITS.tableRows ? `${withCommas(LIMITS.tableRows)} rows that are not empty` : undefined;
  }

  private checkTitle(row: CsvRow): void {
    if (this.layout.isEntry((name) => this.cell(row, name)))
      this.findings.warn(
        row.line,
        `this row is skipped, as it is above the header on line ${this.header.line}`,
      );
  }

  private holdsEntry(row: CsvRow): boolean {
    const [first = '', ...others] = row.cells;
    const isComment = /^(#|```)/.test(first) && others.join('') === '';
    if (isComment) return false;
    if (row.hasOpenQuote) {
      this.findings.refuse(row.line, 'a quote is opened and never closed');
      return false;
    }
    return !this.isBlank(row) && !this.isRepeatedHeader(row);
  }

  /** Rules such as `---` are blank, and so is a row with nothing but its number. */
  private isBlank(row: CsvRow): boolean {
    const known = Object.values<readonly Column[]>(this.header.candidates).flat();
    if (!known.every((column) => /^[-=:\s]*$/.test(cellIn(row, column)))) return false;
    const stray = row.cells.find((cell) => /\p{L}/u.test(cell));
    if (stray)
      this.findings.warn(row.line, `this row is skipped, as ${quoted(stray)} is in no column that is read`);
    return true;
  }

  private isRepeatedHeader(row: CsvRow): boolean {
    const again = headerFrom(row, this.header.separator, this.layout);
    if (missingFrom(again, this.layout).length > 0) return false;
    // One word alone, such as "Monster", may as well be an entry.
    if (this.layout.required.length === 1 && row.cells[0] !== this.header.columns[0]?.heading) return false;
    const hasMoved = (name: Name): boolean =>
      again.candidates[name].some(
        (column, rank) => column.place !== this.header.candidates[name][rank]?.place,
      );
    if ((Object.keys(again.candidates) as Name[]).some(hasMoved))
      this.findings.refuse(
        row.line,
        `this header differs from that on line ${this.header.line}; give both the same columns`,
      );
    return true;
  }

  private add(row: CsvRow): void {
    const { columns, separator } = this.header;
    if (row.cells.slice(columns.length).join('') !== '') {
      this.findings.refuse(row.line, `more cells than the header has; ${quotingAdvice(separator)}`);
      return;
    }
    this.rows.push(row);
    const swallowed = row.cells
      .flatMap((cell) => cell.split(LINE_BREAK).slice(1))
      .find((line) => line.split(separator).length >= columns.length);
    if (swallowed)
      this.findings.warn(
        row.line,
        `a quote runs on over ${quoted(swallowed)}; if that is a row, close the quote before it`,
      );
    if (row.cells.some((cell) => cell.includes(UNREADABLE)))
      this.findings.warn(row.line, 'a letter could not be read; save the file as UTF-8');
  }
}

/** The file's text in UTF-8, which is what the CSV library counts its places in. */
function textOf(file: string, bytes: Buffer, findings: Findings): Buffer {
  if (WORKBOOK_MARKS.includes(bytes.toString('latin1', 0, 4)))
    throw new InputError(`${file}: this is a workbook or an archive; save the sheet as CSV`);
  const { text, encoding } = decodeText(bytes);
  if (text.includes('\0')) throw new InputError(`${file}: this is not a text file`);
  if (text.trim() === '') throw new InputError(`${file}: the file is empty`);
  for (const doubt of doubtsOfEncoding(text, encoding)) findings.warn(doubt.line, doubt.text);
  return Buffer.from(text);
}

function quotingAdvice(separator: string): string {
  return separator === '\t'
    ? 'take out a tab, or put quotes round text that holds one'
    : `put quotes round text that holds "${separator}"`;
}

/** Why it may matter that this column, with these cells, is not read. */
export type ColumnWarning = (column: Column, cells: readonly string[]) => string | undefined;

/** Warns of each column that is not read and might have changed the result. `read` has the columns that are. */
export function warnOfSkippedColumns<Name extends string>(
  { header, rows, findings }: CsvTable<Name>,
  read: readonly (Column | undefined)[],
  doubt: ColumnWarning,
): void {
  const lastHeaded = header.columns.findLastIndex(({ heading }) => heading !== '');
  const groups = Object.entries<readonly Column[]>(header.candidates);

  const rivalry = (column: Column): string | undefined => {
    const [name, group] = groups.find(([, candidates]) => candidates.includes(column)) ?? [];
    const rival = group?.find((candidate) => read.includes(candidate));
    if (!rival || rows.every((row) => ['', cellIn(row, rival)].includes(cellIn(row, column))))
      return undefined;
    return `the ${name} is taken from column ${rival.place + 1}, ${quoted(rival.heading)}`;
  };
  const overflow = ({ place }: Column): string | undefined =>
    place > lastHeaded ? `it has no heading; ${quotingAdvice(header.separator)}` : undefined;

  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, place) => (cell ? [place] : []))));
  for (const column of header.columns) {
    if (read.includes(column) || !filled.has(column.place)) continue;
    const cells = rows.map((row) => cellIn(row, column));
    const reason = rivalry(column) ?? doubt(column, cells) ?? overflow(column);
    const name = column.heading === '' ? column.place + 1 : quoted(column.heading);
    if (reason) findings.warn(header.line, `column ${name} is skipped: ${reason}`);
  }
}
