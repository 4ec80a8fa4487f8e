import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf } from '../../core/faults';

/** Where a chain of symbolic links ends, even if no file is there yet. */
function linkTarget(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/**
 * Leaves the file either whole and synced, or as it was. (write-file-atomic and atomically both put a part of the
 * text in its place when the disk fills, and replace a link that has no file yet.)
 */
export function replaceFile(path: string, content: string | Buffer): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe can only be written to.
  if (old && !old.isFile()) return writeFileSync(path, content);
  // Renaming would get past a file's protection from writing.
  if (old) accessSync(path, constants.W_OK);
  const target = linkTarget(path);
  const draft = join(dirname(target), `.crawlbrawl-${process.pid}`);
  const descriptor = openSync(draft, 'w');
  try {
    try {
      if (old) fchmodSync(descriptor, old.mode);
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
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
