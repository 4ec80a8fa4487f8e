import { reasonFor } from '../core/faults';
import { LIMITS } from '../core/limits';
import { sum } from '../core/lists';
import { printableJson } from '../core/printable';
import type { LockedFile } from '../host/host';
import { files } from '../host/index';
import { newRunPath } from './folder';
import { nextCheck, withCheck } from './format';
import { linesIn } from './read-file';
import type { FilePosition } from './run-file';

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
    this.locked = files.create(path);
    let check = 0;
    for (const { text } of linesIn(this.backlog)) if (text !== '') check = nextCheck(check, text);
    if (check === this.check) return;
    [this.backlog, this.check] = [[], 0];
    this.enqueue(this.source.wholeRecords());
  }
}
