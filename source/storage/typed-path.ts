import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';

export interface Completion {
  readonly text: string;
  /** The names that still fit, if there are several. */
  readonly choices: readonly string[];
}

/** A path as a shell would take it: dropping a file on a terminal adds quotes and a space. */
export function typedPath(typed: string): string {
  return typed
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replaceAll('\\ ', ' ')
    .replace(/^~(?=\/)/, homedir());
}

/** Adds to a path as much as all the files that it could mean have in common. Undefined if there are none. */
export function completePath(typed: string): Completion | undefined {
  if (typed === '~') return { text: '~/', choices: [] };
  const nameStart = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep === '/' ? '/' : '\\')) + 1;
  const [head, stem] = [typed.slice(0, nameStart), typed.slice(nameStart).replaceAll('\\ ', ' ')];
  const folder = typedPath(head) || '.';
  try {
    const names = readdirSync(folder)
      .filter((name) => name.startsWith(stem) && (stem !== '' || !name.startsWith('.')))
      .sort();
    const [first, last] = [names[0], [...(names.at(-1) ?? '')]];
    if (first === undefined) return undefined;
    if (names.length === 1)
      return { text: head + first + (statSync(join(folder, first)).isDirectory() ? '/' : ''), choices: [] };
    const differs = [...first].findIndex((letter, index) => letter !== last[index]);
    return { text: head + (differs < 0 ? first : last.slice(0, differs).join('')), choices: names };
  } catch {
    return undefined;
  }
}
