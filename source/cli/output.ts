import type { Progress } from '../analysis/odds/odds';
import { printable, printableJson } from '../core/printable';
import type { CsvValue } from '../text/csv';

type Mode = 'screen' | 'plain' | 'json';

export interface ModeOptions {
  readonly json?: boolean;
  readonly plain?: boolean;
  /** It implies `plain`. */
  readonly results?: boolean;
}

const PROGRESS_EVERY_MS = { terminal: 200, other: 2000 };
const BAR_WIDTH = 30;

export function modeOf({ json, plain }: ModeOptions): Mode {
  if (json) return 'json';
  return !plain && process.stdin.isTTY && isTerminalOutput() ? 'screen' : 'plain';
}

function isTerminalOutput(): boolean {
  return process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

/** The way to send an escape sequence between printed lines, if they go to a terminal that knows any. */
export function terminalWriter(): ((sequence: string) => void) | undefined {
  return isTerminalOutput() ? (sequence) => void process.stdout.write(sequence) : undefined;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printableJson(value)}\n`);
}

export async function printCsv(rows: readonly (readonly CsvValue[])[]): Promise<void> {
  const { csvOf } = await import('../text/csv');
  process.stdout.write(
    csvOf(rows.map((row) => row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)))),
  );
}

/** Shows on standard error how far slow work has come. Quick work shows nothing. */
export async function withProgress<T>(
  options: ModeOptions,
  work: (progress: Progress) => T | Promise<T>,
): Promise<T> {
  const inPlace = process.stderr.isTTY && !options.plain && process.env.TERM !== 'dumb';
  const interval = PROGRESS_EVERY_MS[inPlace ? 'terminal' : 'other'];
  const started = Date.now();
  let shown = started;
  const result = await work((done) => {
    if (Date.now() - shown < interval) return;
    shown = Date.now();
    const bar = ` [${'#'.repeat(done * BAR_WIDTH).padEnd(BAR_WIDTH, '.')}]\r`;
    process.stderr.write(`Working: ${Math.floor(done * 100)}%${inPlace ? bar : '\n'}`);
  });
  if (inPlace && shown > started) process.stderr.write('\x1b[K');
  return result;
}
