import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../core/input-error';
import { codeOf, reasonFor } from './faults';

/** Without it, Excel reads a table as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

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

/** Writes a table that the user named. False if a file is in the way and may not be replaced. */
export function writeTable(file: string, csv: string, mayReplace: boolean): boolean {
  if (!mayReplace && existsSync(file)) return false;
  try {
    replaceFile(file, BYTE_ORDER_MARK + csv);
    return true;
  } catch (error) {
    throw new InputError(
      `${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such folder' : reasonFor(error)}`,
    );
  }
}
