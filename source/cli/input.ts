import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { isLongerThan } from '../import/values';
import { withCommas } from '../text/words';

/** A line past the limit comes as the error that refuses it. */
type InputLine = string | InputError;

let lines: AsyncGenerator<InputLine, undefined> | undefined;
let coming: Promise<InputLine | undefined> | undefined;

/** As `nextLine`, but the line is left to be taken. So it is not lost where something else may come first. */
export function peekLine(): Promise<InputLine | undefined> {
  lines ??= splitLines(process.stdin.setEncoding('utf8'));
  return (coming ??= lines.next().then(({ value }) => value));
}

/** The next line of standard input, or undefined at its end. */
export async function nextLine(): Promise<InputLine | undefined> {
  const line = await peekLine();
  coming = undefined;
  return line;
}

/**
 * Waits for an event. Gives the line that leaves, if one comes first, and `quit` for the end of the input. Any other
 * line of a person's is dropped, while a script's is kept for what follows.
 */
export async function leavesBefore(
  event: Promise<unknown>,
  isWayOut: (line: string) => boolean,
): Promise<string | undefined> {
  const happened = event.then(() => null);
  for (let input; (input = await Promise.race([happened, peekLine()])) !== null; await nextLine()) {
    const line = input instanceof InputError ? '' : (input ?? 'quit').trim().toLowerCase();
    if (isWayOut(line)) return nextLine().then(() => line);
    if (!process.stdin.isTTY) return void (await happened);
  }
  return undefined;
}

/** As `nextLine`, but a terminal does not show what is typed. Node turns the echo on again at any exit. */
export async function nextSecretLine(): Promise<InputLine | undefined> {
  if (!process.stdin.isTTY) return nextLine();
  const { spawnSync } = await import('node:child_process');
  spawnSync('stty', ['-echo'], { stdio: ['inherit'] });
  const line = await nextLine();
  spawnSync('stty', ['echo'], { stdio: ['inherit'] });
  return line;
}

/** Lets the process end although more input might come. */
export function closeInput(): void {
  if (lines) process.stdin.destroy();
}

async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<InputLine, undefined> {
  let pending = '';
  let isRefused = false;
  for await (const chunk of chunks) {
    const parts = chunk.split('\n');
    for (const [index, part] of parts.entries()) {
      if (!isRefused) pending += part;
      const line = pending.replace(/^\ufeff|\r$/g, '');
      if (isLongerThan(line, LIMITS.lineLength)) {
        [pending, isRefused] = ['', true];
        yield new InputError(
          `the line is longer than the limit of ${withCommas(LIMITS.lineLength)} characters`,
        );
      }
      if (index === parts.length - 1) break;
      if (!isRefused) yield line;
      [pending, isRefused] = ['', false];
    }
  }
  if (pending !== '') yield pending;
  return undefined;
}
