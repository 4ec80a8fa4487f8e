import { closeSync, fstatSync, lstatSync, openSync, readdirSync, readSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import type { Files } from '../host';
import { refuseIfOpen } from './lock';
import { LockedDiskFile } from './locked-file';
import { completePath, typedPath, typedPaths } from './typed-path';
import { makeFolder, replaceFile } from './write-file';

export const diskFiles: Files = {
  basename,
  dirname,
  join,
  resolve,
  home: () => resolve(process.env.CRAWLBRAWL_HOME || envPaths('crawlbrawl', { suffix: '' }).data),
  // From the built file in dist/.
  examples: () => fileURLToPath(new URL('../assets/examples', import.meta.url)),

  kindOf(path, asItIs) {
    try {
      const stats = asItIs ? lstatSync(path) : statSync(path);
      return stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
    } catch {
      return undefined;
    }
  },
  namesIn: (folder) => readdirSync(folder),
  open(path) {
    const descriptor = openSync(path, 'r');
    return {
      size: fstatSync(descriptor).size,
      read: (into, position) => readSync(descriptor, into, 0, into.length, position ?? null),
      close: () => closeSync(descriptor),
    };
  },
  replace: replaceFile,
  makeFolder,

  create: (path) => new LockedDiskFile(path),
  claim: (path) => Promise.resolve(LockedDiskFile.claim(path)),
  remove(path) {
    refuseIfOpen(path);
    for (const each of [path, `${path}.lock`]) rmSync(each, { force: true });
    return Promise.resolve();
  },

  dialogs: { kind: 'typed', pathOf: typedPath, pathsOf: typedPaths, complete: completePath },
};
