import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean;

/** Text that a spreadsheet would take for a formula gets an apostrophe in front. */
export function csvOf(rows: readonly (readonly CsvValue[])[]): string {
  return stringify([...rows], {
    escape_formulas: true,
    // A spreadsheet may split at any of these, and the piece after it could be a formula.
    quoted_match: /[;|\p{Cc}]/u,
    cast: { boolean: String },
  });
}
