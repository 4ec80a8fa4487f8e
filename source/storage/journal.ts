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
import { LIMITS } from '../core/limits';
import { sum } from '../core/lists';
import { printableJson } from '../core/printable';
import { reasonFor } from './faults';
import { makeFolder, newRunPath } from './folder';
import { nextCheck, withCheck } from './format';
import { lock } from './lock';
import { linesIn } from './read-file';
import type { FilePosition } from './run-file';

/** What is written survives the process at once, and a power cut after this pause in play. */
const SYNC_AFTER_MS = 1000;

/** The file as this process left it. The time counts only until our first write changes it. */
interface LastSeen {
  readonly ino: number;
  size: number;
  mtimeMs?: number;
}

/** A locked file that is only added to, and that can tell when something else has touched it. */
export class LockedFile {
  /** How many bytes of the file are whole records. A torn one may lie beyond. */
  length = 0;
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  private syncTimer: NodeJS.Timeout | undefined;

  /** Without `lastSeen`, the file is made at the first write. */
  constructor(
    readonly path: string,
    private lastSeen?: LastSeen,
  ) {}

  /** Locks a file that exists. The caller then reads it, and sets `length`. */
  static claim(path: string): LockedFile {
    const { ino, size, mtimeMs } = statSync(path);
    const file = new LockedFile(path, { ino, size, mtimeMs });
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

  /** A write that fails half-way leaves a torn record, which readers skip and the next try replaces. */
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

/** What a journal needs of its game to begin a new file. */
interface JournalSource {
  readonly family: string;
  /** A header and a record that stands alone, for when the earlier records are beyond recovery. */
  wholeRecords(): object[];
}

/** Appends records to one run file. What can't be written is kept, and tried again with the next record. */
export class Journal {
  /** Why records are not reaching the disk, while they are not. */
  fault: string | undefined;
  /** Why the last record went to a new file, if it did. */
  movedBecause: 'changed' | 'full' | undefined;
  private backlog: Buffer[] = [];
  private check = 0;

  constructor(
    private locked: LockedFile,
    private readonly source: JournalSource,
    end?: FilePosition,
  ) {
    if (!end) return;
    locked.length = end.offset;
    this.check = end.check;
    if (end.lacksLineEnd) this.backlog.push(Buffer.from('\n'));
  }

  get file(): string {
    return this.locked.path;
  }

  append(...records: object[]): void {
    this.enqueue(records);
    this.flush();
  }

  close(): void {
    if (this.fault) this.flush();
    this.locked.close();
  }

  private enqueue(records: readonly object[]): void {
    let lines = '';
    for (const record of records) {
      const { line, check } = withCheck(printableJson(record), this.check);
      lines += line;
      this.check = check;
    }
    this.backlog.push(Buffer.from(lines));
  }

  private flush(): void {
    try {
      const { state } = this.locked;
      const isFull = this.locked.length + sum(this.backlog, ({ length }) => length) > LIMITS.runFileBytes;
      this.movedBecause = isFull ? 'full' : state === 'changed' ? state : undefined;
      if (isFull || state !== 'ours')
        this.startOver(this.movedBecause ? newRunPath(this.source.family) : this.file, !isFull);
      for (let bytes; (bytes = this.backlog[0]); this.backlog.shift()) this.locked.append(bytes);
      this.fault = undefined;
    } catch (error) {
      this.fault = reasonFor(error);
    }
  }

  /** Leaves the old file as it is, and queues the game for a new one: all its records, or else just where it stands. */
  private startOver(path: string, keepsRecords: boolean): void {
    this.backlog = keepsRecords ? [this.locked.contents(), ...this.backlog] : [];
    this.locked.close();
    this.locked = new LockedFile(path);
    let check = 0;
    for (const { text } of linesIn(this.backlog)) if (text !== '') check = nextCheck(check, text);
    if (check === this.check) return;
    [this.backlog, this.check] = [[], 0];
    this.enqueue(this.source.wholeRecords());
  }
}
