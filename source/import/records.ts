import { CsvError, type Options, parse } from 'csv-parse/sync';
import { sum } from '../core/lists';

export interface CsvRow {
  /** The line that the row starts on, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** With an open quote, the cells are only a guess. */
  readonly hasOpenQuote: boolean;
}

interface Parsed {
  readonly record: string[];
  readonly info: { readonly bytes: number };
}

export const LINE_BREAK = /\r{0,2}\n|\r/g;
/** DOS programs end a file with Ctrl+Z. */
const ROW_ENDS = ['\n', '\r\n', '\r\r\n', '\r', '\x1a'];

/** Bounded, so that no row is followed to the end of a large file. */
const LOOSELY: Options = { relax_quotes: true, max_record_size: 8192 };
/** Ways to read the quotes of a row, the strictest first. The looser ones take `6'2"` and `"Tiny" Tim`. */
const READINGS: readonly Options[] = [
  { trim: true },
  { trim: true, ...LOOSELY },
  { ltrim: true, ...LOOSELY },
];
const WITHOUT_QUOTES: Options = { trim: true, quote: false };

/**
 * The rows of UTF-8 text that are not empty. Each is parsed by itself, so that a bad quote spoils no other,
 * and because the library is slow on rows of different lengths.
 */
export function* rowsIn(text: Buffer, separator: string): Generator<CsvRow, void> {
  const blankTail = text.length - Buffer.byteLength(text.toString().trimEnd());
  for (let rest = text, line = 1; rest.length > blankTail;) {
    const quoted = firstQuotedRow(rest, separator);
    const parsed = quoted ?? firstRow(rest, separator, WITHOUT_QUOTES);
    if (!parsed) return;
    const passed = rest.toString('latin1', 0, parsed.info.bytes);
    line += breaksIn(passed);
    const ownBreaks = sum(parsed.record, breaksIn) + breaksIn(passed.slice(-1));
    yield { line: line - ownBreaks, cells: parsed.record.map((cell) => cell.trim()), hasOpenQuote: !quoted };
    rest = rest.subarray(parsed.info.bytes);
  }
}

function firstQuotedRow(text: Buffer, separator: string): Parsed | undefined {
  for (const reading of READINGS) {
    try {
      const parsed = firstRow(text, separator, reading);
      // A loose reading closes a forgotten quote with one from a later line, and keeps both.
      const ranOn = reading.relax_quotes && parsed?.record.some((cell) => /^".*[\r\n]/.test(cell));
      return ranOn ? undefined : parsed;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return undefined;
}

function firstRow(text: Buffer, delimiter: string, reading: Options): Parsed | undefined {
  const skipping = { skip_empty_lines: true, skip_records_with_empty_values: true };
  const options = { ...reading, ...skipping, delimiter, record_delimiter: ROW_ENDS, info: true, to: 1 };
  return (parse(text, options) as unknown as Parsed[])[0];
}

function breaksIn(text: string): number {
  return text.match(LINE_BREAK)?.length ?? 0;
}
