import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { split } from 'shlex';
import type { Completion } from '../host';

/** A quote that opens a name, or a backslash before a sign. Tom's and C:\Users have neither. */
const SHELL_QUOTING = /(^\$?|\/)['"]|\\[^\p{L}\p{N}\\]/u;

/** Dropping a file on a terminal types its path as for a shell, or as an address. A typed path is taken as it is. */
function unquoted(text: string): string {
  if (existsSync(text)) return text;
  try {
    if (text.startsWith('file://')) return fileURLToPath(text);
    // On Windows a backslash escapes nothing.
    if (sep === '\\') return text.replace(/^(['"])(.*)\1$/, '$2');
    return SHELL_QUOTING.test(text) ? split(text).join(' ') : text;
  } catch {
    // A quote that is never closed is a part of the name.
    return text;
  }
}

export function typedPath(typed: string): string {
  return unquoted(typed.trim()).replace(/^~(?=\/)/, () => homedir());
}

export function typedPaths(typed: string): string[] {
  const whole = typedPath(typed);
  try {
    const paths = existsSync(whole) ? [] : split(typed).map(typedPath);
    return paths.length > 1 && paths.every((path) => existsSync(path)) ? paths : [whole];
  } catch {
    return [whole];
  }
}

export function completePath(typed: string): Completion | undefined {
  if (typed === '~') return { text: '~/', choices: [] };
  const path = unquoted(typed);
  const nameStart = Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1;
  const [head, stem] = [path.slice(0, nameStart), path.slice(nameStart)];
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
