import { CsvError, type Info, parse } from 'csv-parse/sync';
import { InputError } from '../../core/input-error';
import { best } from '../../core/lists';
import { listed } from '../words';
import { decodeText } from './decode';
import { simplified } from './species-names';
import { locating } from './values';

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 200;

export interface Columns<Name extends string> {
  /** The headings that each column may have, the usual one first. */
  readonly headings: Readonly<Record<Name, readonly string[]>>;
  readonly required: readonly NoInfer<Name>[];
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

interface Header<Name extends string> extends Row {
  readonly separator: string;
  readonly places: ReadonlyMap<Name, number>;
}

/** Calls `read` for each row below the header, and adds the file and the line to any mistake that it finds. */
export function readTable<Name extends string>(
  file: string,
  bytes: Buffer,
  columns: Columns<Name>,
  read: (cell: (name: Name) => string) => void,
): void {
  const lines = locating(file, () => decodeText(bytes)).split('\n');
  const header = findHeader(file, lines, columns);
  for (const { line, cells } of rowsBelow(file, lines, header)) {
    const cell = (name: Name): string => cells[header.places.get(name) ?? -1]?.trim() ?? '';
    const isRepeatedHeader = columns.required.every((name) =>
      columns.headings[name].includes(headingOf(cell(name))),
    );
    const isBlank = [...header.places.keys()].every((name) => /^[-=:\s]*$/.test(cell(name)));
    const isComment = /^\s*(#|```)/.test(cells[0] ?? '') && cells.slice(1).join('').trim() === '';
    if (isBlank || isComment || isRepeatedHeader) continue;
    locating(`${file}, line ${line}`, () => {
      if (cells.slice(header.cells.length).join('').trim() !== '') {
        throw new InputError(
          `more cells than the header has; put quotes round text that holds "${header.separator}"`,
        );
      }
      read(cell);
    });
  }
}

function headingOf(cell: string): string {
  return simplified(cell).replace(/\(.*\)|[:*]/g, '');
}

/** The header is the first line that, split by some separator, names the most of the required columns. */
function findHeader<Name extends string>(
  file: string,
  lines: readonly string[],
  { headings, required }: Columns<Name>,
): Header<Name> {
  if (lines.every((line) => line.trim() === '')) throw new InputError(`${file}: the file is empty`);
  const candidates = lines.slice(0, HEADER_WITHIN_LINES).flatMap((text, index) =>
    SEPARATORS.map((separator): Header<Name> => {
      const cells = text.split(separator).map((cell) => headingOf(cell.replace(/["']/g, '')));
      const places = (Object.keys(headings) as Name[]).flatMap((name) => {
        const heading = headings[name].find((candidate) => cells.includes(candidate));
        return heading === undefined ? [] : [[name, cells.indexOf(heading)] as const];
      });
      return { line: index + 1, cells, separator, places: new Map(places) };
    }),
  );
  const header = best(candidates, ({ places }) => required.filter((name) => places.has(name)).length);
  const missing = required.filter((name) => !header.places.has(name)).map((name) => `"${name}"`);
  if (missing.length > 0)
    throw new InputError(`${file}, line ${header.line}: the header has no ${listed(missing, 'or')} column`);
  return header;
}

function rowsBelow(file: string, lines: readonly string[], header: Header<string>): Row[] {
  const rows: Row[] = [];
  let lastLine = header.line;
  const collect = (cells: string[], info: Pick<Info, 'lines'>): undefined => {
    rows.push({ line: lastLine + 1, cells });
    lastLine = header.line + info.lines;
  };
  // A quote only opens a cell if it comes first, so the spaces that people put after a separator go.
  const body = lines
    .slice(header.line)
    .join('\n')
    .replace(new RegExp(`(^|[${header.separator}]) +"`, 'gm'), '$1"');
  try {
    parse(body, {
      delimiter: header.separator,
      relax_quotes: true,
      relax_column_count: true,
      on_record: collect,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${file}, line ${lastLine + 1}: a quote is opened and never closed`);
  }
  return rows;
}
