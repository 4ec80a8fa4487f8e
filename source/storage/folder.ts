import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { codeOf } from './faults';

export const RUN_EXTENSION = '.jsonl';

function inHome(name: string): string {
  return resolve(process.env.CRAWLBRAWL_HOME || envPaths('crawlbrawl', { suffix: '' }).data, name);
}

export function runsFolder(): string {
  return inHome('runs');
}

export function campaignsFolder(): string {
  return inHome('campaigns');
}

/** The name comes from the time and chance alone: nothing that a user typed becomes part of a path. */
export function newRunPath(game: string): string {
  const stamp = new Date().toISOString().replace(/[-:.]/g, '');
  return join(runsFolder(), `${stamp}-${game}-${Math.random().toString(36).slice(2, 8)}${RUN_EXTENSION}`);
}

/** Node's own recursive mkdir spins for ever where a folder that exists refuses children, as /proc does. */
export function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
