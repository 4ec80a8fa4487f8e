import { quoted } from '../text/words';
import type { Column } from './header';
import { cellIn, type CsvTable } from './table';

/** Why it may matter that this column, with these cells, is not read. */
export type ColumnWarning = (column: Column, cells: readonly string[]) => string | undefined;

/** Warns of each column that is not read and might have changed the result. `read` has those that are. */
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
    place > lastHeaded
      ? `it has no heading; put quotes round text that holds "${header.separator}"`
      : undefined;

  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, place) => (cell ? [place] : []))));
  for (const column of header.columns) {
    if (read.includes(column) || !filled.has(column.place)) continue;
    const cells = rows.map((row) => cellIn(row, column));
    const reason = rivalry(column) ?? doubt(column, cells) ?? overflow(column);
    const name = column.heading === '' ? column.place + 1 : quoted(column.heading);
    if (reason) findings.warn(header.line, `column ${name} is skipped: ${reason}`);
  }
}
