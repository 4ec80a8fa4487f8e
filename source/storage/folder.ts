import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const RUN_EXTENSION = '.jsonl';

export function runsFolder(): string {
  return resolve(process.env.CRAWLBRAWL_HOME || envPaths('crawlbrawl', { suffix: '' }).data, 'runs');
}

/** Made of the time and chance alone: nothing that a user typed becomes part of a path. */
export function newRunPath(game: string): string {
  const stamp = new Date().toISOString().replace(/[-:.]/g, '');
  return join(runsFolder(), `${stamp}-${game}-${Math.random().toString(36).slice(2, 8)}${RUN_EXTENSION}`);
}
