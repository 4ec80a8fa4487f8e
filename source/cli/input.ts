import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { isLongerThan } from '../import/values';
import { withCommas } from '../text/words';

/** A line past the limit comes as the error that refuses it. */
type InputLine = string | InputError;

let lines: AsyncGenerator<InputLine, undefined> | undefined;

/** The next line of standard input, or undefined at its end. */
export async function nextLine(): Promise<InputLine | undefined> {
  lines ??= splitLines(process.stdin.setEncoding('utf8'));
  return (await lines.next()).value;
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
export async function closeInput(): Promise<void> {
  await lines?.return(undefined);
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
