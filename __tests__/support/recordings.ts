import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { scratchFolder } from './program';

/** What a released build printed and stored. docs/saves.md says what a recording holds. */
export function recording(name: string) {
  return JSON.parse(brotliDecompressSync(readFileSync(`__tests__/released/${name}.json.br`)).toString());
}

export function linesOf(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The run file as it stood after this many moves, alone in a data folder. */
export function savedAfter(stored: string, moves: number) {
  const file = join(scratchFolder(), 'released.jsonl');
  const text = `${stored.split('\n', 2 + moves).join('\n')}\n`;
  writeFileSync(file, text);
  return { file, text };
}
