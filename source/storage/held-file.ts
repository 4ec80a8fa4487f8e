import {
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/input-error';
import { makeFolder } from './folder';
import { lock } from './lock';

/** What is written survives the process at once, and a power cut after this pause in play. */
const SYNC_AFTER_MS = 1000;

/** The file as this process left it. The time counts only until our first write changes it. */
interface Known {
  readonly ino: number;
  size: number;
  mtimeMs?: number;
}

/** A locked file that is only added to, and that can tell when something else has touched it. */
export class HeldFile {
  /** How much of it is whole records. A torn one may lie beyond. */
  length = 0;
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  private syncTimer: NodeJS.Timeout | undefined;

  /** Without `known`, it is made at the first write. */
  constructor(
    readonly path: string,
    private known?: Known,
  ) {}

  /** Read the file after this, and then set `length`. */
  static claim(path: string): HeldFile {
    const { ino, size, mtimeMs } = statSync(path);
    const file = new HeldFile(path, { ino, size, mtimeMs });
    try {
      file.open();
    } catch (error) {
      // What can't be locked or written can still be read. Writing will try again, and warn.
      if (error instanceof InputError) throw error;
    }
    return file;
  }

  get state(): 'ours' | 'gone' | 'changed' {
    const { known } = this;
    if (!known) return 'ours';
    const now = statSync(this.path, { throwIfNoEntry: false });
    if (!now) return 'gone';
    const isSame =
      now.ino === known.ino && now.size === known.size && now.mtimeMs === (known.mtimeMs ?? now.mtimeMs);
    return isSame ? 'ours' : 'changed';
  }

  /** A write that fails half-way leaves a torn record, which readers skip and the next try replaces. */
  append(bytes: Buffer): void {
    const descriptor = this.open();
    const known = (this.known ??= { ino: fstatSync(descriptor).ino, size: 0 });
    known.mtimeMs = undefined;
    if (known.size > this.length) ftruncateSync(descriptor, (known.size = this.length));
    for (let done = 0; done < bytes.length; known.size = this.length + done)
      done += writeSync(descriptor, bytes, done, bytes.length - done, this.length + done);
    this.length = known.size;
    this.syncTimer = this.syncTimer?.refresh() ?? setTimeout(() => sync(descriptor), SYNC_AFTER_MS).unref();
  }

  /** What lies where our records were. An open file can be read even after it was deleted or replaced. */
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
    if (!this.known) makeFolder(dirname(this.path));
    this.unlock ??= lock(this.path);
    return (this.descriptor = openSync(this.path, this.known ? 'r+' : 'wx+'));
  }
}

function sync(descriptor: number): void {
  try {
    fdatasyncSync(descriptor);
  } catch {
    // Some file systems can't sync; the records are written all the same.
  }
}
