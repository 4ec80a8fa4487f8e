import { closeSync, existsSync, fdatasyncSync, ftruncateSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../core/input-error';
import { printableJson } from '../core/printable';
import { codeOf, reasonFor } from './faults';
import { newRunPath } from './folder';
import { type End, FORMAT, type Header, VERSION } from './format';
import { lock } from './lock';

/** A written record survives the process at once, and a power cut after this pause in play. */
const SYNC_AFTER_MS = 1000;

/** Appends records to one run file. What can't be written is kept, and tried again with the next record. */
export class Journal {
  /** Why records are not reaching the disk, while they are not. */
  warning: string | undefined;
  private readonly backlog: Buffer[] = [];
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  private syncTimer: NodeJS.Timeout | undefined;
  /** How much of the file is whole records. */
  private length = 0;

  /** Without a file it keeps nothing. */
  private constructor(
    readonly file: string | undefined,
    private readonly isNew: boolean,
  ) {}

  static none(): Journal {
    return new Journal(undefined, false);
  }

  static create(about: Omit<Header, 'format' | 'version' | 'at'>): Journal {
    const journal = new Journal(newRunPath(about.game), true);
    journal.append({ format: FORMAT, version: VERSION, ...about });
    return journal;
  }

  /** Takes the lock, so read the file after this, and then call `continueAt`. */
  static claim(file: string): Journal {
    const journal = new Journal(file, false);
    try {
      journal.unlock = lock(file);
    } catch (error) {
      // A folder that takes no lock can still be read. Writing will try again, and warn.
      if (error instanceof InputError) throw error;
    }
    return journal;
  }

  continueAt(length: number, lacksLineEnd: boolean): void {
    this.length = length;
    if (lacksLineEnd) this.backlog.push(Buffer.from('\n'));
  }

  append(record: object, end?: End): void {
    if (this.file === undefined) return;
    this.backlog.push(Buffer.from(`${printableJson({ ...record, at: Date.now(), end })}\n`));
    this.flush(this.file);
  }

  close(): void {
    if (this.file !== undefined && this.warning) this.flush(this.file);
    clearTimeout(this.syncTimer);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.unlock?.();
    this.descriptor = this.unlock = this.syncTimer = undefined;
  }

  private flush(file: string): void {
    try {
      const descriptor = (this.descriptor ??= this.open(file));
      for (let line = this.backlog[0]; line; line = this.backlog[0]) {
        // A short write leaves a torn record, which readers skip and the next try writes over.
        for (let done = 0; done < line.length;)
          done += writeSync(descriptor, line, done, line.length - done, this.length + done);
        this.length += line.length;
        this.backlog.shift();
      }
      this.warning = undefined;
      this.syncTimer = this.syncTimer?.refresh() ?? setTimeout(() => sync(descriptor), SYNC_AFTER_MS).unref();
    } catch (error) {
      this.warning = `Not saved: ${reasonFor(error)}. Play goes on.`;
    }
  }

  private open(file: string): number {
    if (this.isNew) makeFolder(dirname(file));
    this.unlock ??= lock(file);
    const descriptor = openSync(file, this.isNew ? 'wx' : 'r+');
    ftruncateSync(descriptor, this.length);
    return descriptor;
  }
}

/** Node's own recursive mkdir spins for ever where a folder that exists refuses children, as /proc does. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

function sync(descriptor: number): void {
  try {
    fdatasyncSync(descriptor);
  } catch {
    // Some file systems can't sync; the records are written all the same.
  }
}
