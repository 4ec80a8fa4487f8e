import {
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../core/input-error';
import type { LockedFile } from '../host';
import { lock } from './lock';
import { makeFolder } from './write-file';

/** What is written survives the process at once, and a power cut after this pause in play. */
const SYNC_AFTER_MS = 1000;

/** The file as this process left it. The time counts only until our first write changes it. */
interface LastSeen {
  readonly ino: number;
  size: number;
  mtimeMs?: number;
}

export class LockedDiskFile implements LockedFile {
  length = 0;
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  private syncTimer: NodeJS.Timeout | undefined;

  /** Without `lastSeen`, the file is made at the first write. */
  constructor(
    readonly path: string,
    private lastSeen?: LastSeen,
  ) {}

  static claim(given: string): LockedFile {
    // Without links, so that a link to a run shares its lock.
    const path = realpathSync(given);
    const { ino, size, mtimeMs } = statSync(path);
    const file = new LockedDiskFile(path, { ino, size, mtimeMs });
    try {
      file.open();
    } catch (error) {
      // What can't be locked or written can still be read. Writing will try again, and warn.
      if (error instanceof InputError) throw error;
    }
    return file;
  }

  get state(): 'ours' | 'gone' | 'changed' {
    const { lastSeen } = this;
    if (!lastSeen) return 'ours';
    const now = statSync(this.path, { throwIfNoEntry: false });
    if (!now) return 'gone';
    const isSame =
      now.ino === lastSeen.ino &&
      now.size === lastSeen.size &&
      now.mtimeMs === (lastSeen.mtimeMs ?? now.mtimeMs);
    return isSame ? 'ours' : 'changed';
  }

  append(bytes: Buffer): void {
    const descriptor = this.open();
    const lastSeen = (this.lastSeen ??= { ino: fstatSync(descriptor).ino, size: 0 });
    lastSeen.mtimeMs = undefined;
    if (lastSeen.size > this.length) ftruncateSync(descriptor, (lastSeen.size = this.length));
    for (let done = 0; done < bytes.length; lastSeen.size = this.length + done)
      done += writeSync(descriptor, bytes, done, bytes.length - done, this.length + done);
    this.length = lastSeen.size;
    this.syncTimer = this.syncTimer?.refresh() ?? setTimeout(() => sync(descriptor), SYNC_AFTER_MS).unref();
  }

  /** An open file can be read even after it was deleted or replaced. */
  contents(): Buffer {
    const bytes = Buffer.allocUnsafe(this.length);
    if (this.descriptor === undefined && !existsSync(this.path)) return bytes.subarray(0, 0);
    this.descriptor ??= openSync(this.path, 'r');
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, 0));
  }

  close(): void {
    clearTimeout(this.syncTimer);
    if (this.descriptor !== undefined) {
      if (this.syncTimer) sync(this.descriptor);
      closeSync(this.descriptor);
    }
    this.unlock?.();
    this.descriptor = this.unlock = this.syncTimer = undefined;
  }

  private open(): number {
    if (this.descriptor !== undefined) return this.descriptor;
    if (!this.lastSeen) makeFolder(dirname(this.path));
    this.unlock ??= lock(this.path);
    return (this.descriptor = openSync(this.path, this.lastSeen ? 'r+' : 'wx+'));
  }
}

function sync(descriptor: number): void {
  try {
    fdatasyncSync(descriptor);
  } catch {
    // Some file systems can't sync; the records are written all the same.
  }
}
