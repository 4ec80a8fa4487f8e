import { InputError } from '../core/input-error';
import { best } from '../core/lists';
import { listed } from '../text/words';
import { type CsvRow, rowsIn } from './records';
import { simplified } from './values';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN = { rows: 200, bytes: 64 * 1024 };

export interface Headings<Name extends string> {
  /** The headings that each column may have, simplified, the usual one first. */
  readonly headings: Readonly<Record<Name, readonly string[]>>;
  readonly required: readonly NoInfer<Name>[];
}

export interface Column {
  readonly place: number;
  /** The heading as it was written; `key` is the form that is compared. */
  readonly heading: string;
  readonly key: string;
}

export interface TableHeader<Name extends string> {
  readonly line: number;
  readonly separator: string;
  readonly columns: readonly Column[];
  /** The columns that could give each thing, the likeliest first. */
  readonly candidates: Readonly<Record<Name, readonly Column[]>>;
}

export function headerFrom<Name extends string>(
  { line, cells }: CsvRow,
  separator: string,
  { headings }: Headings<Name>,
): TableHeader<Name> {
  const columns = cells.map((cell, place) => ({
    place,
    heading: cell.replace(/\s+/g, ' '),
    key: simplified(cell).replace(/\([^(]*\)|[:*"']/g, ''),
  }));
  const candidates = Object.entries<readonly string[]>(headings).map(([name, keys]) => [
    name,
    [
      ...keys.flatMap((wanted) => columns.filter(({ key }) => key === wanted)),
      // Numbered headings, such as "Ability 2".
      ...columns.filter(({ key }) => keys.includes(/^(\p{L}+)#?\d+$/u.exec(key)?.[1] ?? '')),
    ],
  ]);
  return {
    line,
    separator,
    columns,
    candidates: Object.fromEntries(candidates) as TableHeader<Name>['candidates'],
  };
}

export function missingFrom<Name extends string>(
  header: TableHeader<Name>,
  { required }: Headings<Name>,
): Name[] {
  return required.filter((name) => header.candidates[name].length === 0);
}

/** The first of the layouts that a row, parsed with one of the usual separators, names all the required columns of. */
export function findHeader<Name extends string, Layout extends Headings<Name>>(
  file: string,
  text: Buffer,
  layouts: readonly (Layout & Headings<Name>)[],
): { header: TableHeader<Name>; layout: Layout } {
  const tried: { line: number; missing: Name[]; fit: number }[] = [];
  for (const layout of layouts) {
    for (const separator of SEPARATORS) {
      let rows = 0;
      for (const row of rowsIn(text.subarray(0, HEADER_WITHIN.bytes), separator)) {
        const header = headerFrom<Name>(row, separator, layout);
        const missing = missingFrom<Name>(header, layout);
        if (missing.length === 0) return { header, layout };
        tried.push({ line: row.line, missing, fit: layout.required.length - 2 * missing.length });
        if (++rows === HEADER_WITHIN.rows) break;
      }
    }
  }
  if (tried.length === 0) throw new InputError(`${file}: there is no header near the top`);
  const closest = best(tried, ({ fit }) => fit);
  const missing = closest.missing.map((name) => `"${name}"`);
  throw new InputError(`${file}, line ${closest.line}: the header has no ${listed(missing, 'or')} column`);
}
