import { printableJson } from '../core/printable';
import { reasonFor } from './faults';
import { newRunPath } from './folder';
import { nextCheck, sealed } from './format';
import { HeldFile } from './held-file';
import { linesIn } from './read-file';
import type { FilePosition } from './run-file';

/** The game that a journal is kept for. */
export interface Subject {
  readonly family: string;
  /** A header and a record that stands alone, for when the earlier records are beyond recovery. */
  wholeRecords(): object[];
}

/** Appends records to one run file. What can't be written is kept, and tried again with the next record. */
export class Journal {
  /** Why records are not reaching the disk, while they are not. */
  fault: string | undefined;
  /** Whether the last record went to a new file, because something else had changed the old one. */
  hasMoved = false;
  private backlog: Buffer[] = [];
  private check = 0;

  constructor(
    private held: HeldFile,
    private readonly subject: Subject,
    end?: FilePosition,
  ) {
    if (!end) return;
    held.length = end.offset;
    this.check = end.check;
    if (end.lacksLineEnd) this.backlog.push(Buffer.from('\n'));
  }

  get file(): string {
    return this.held.path;
  }

  append(...records: object[]): void {
    this.enqueue(records);
    this.flush();
  }

  close(): void {
    if (this.fault) this.flush();
    this.held.close();
  }

  private enqueue(records: readonly object[]): void {
    let lines = '';
    for (const record of records) {
      const { line, check } = sealed(printableJson(record), this.check);
      lines += line;
      this.check = check;
    }
    this.backlog.push(Buffer.from(lines));
  }

  private flush(): void {
    try {
      const { state } = this.held;
      this.hasMoved = state === 'changed';
      if (state !== 'ours') this.startOver(this.hasMoved ? newRunPath(this.subject.family) : this.file);
      for (let bytes; (bytes = this.backlog[0]); this.backlog.shift()) this.held.append(bytes);
      this.fault = undefined;
    } catch (error) {
      this.fault = reasonFor(error);
    }
  }

  /** Leaves the old file as it is, and queues the whole game for a new one. */
  private startOver(path: string): void {
    this.backlog.unshift(this.held.contents());
    this.held.close();
    this.held = new HeldFile(path);
    let check = 0;
    for (const { text } of linesIn(this.backlog)) if (text !== '') check = nextCheck(check, text);
    if (check === this.check) return;
    [this.backlog, this.check] = [[], 0];
    this.enqueue(this.subject.wholeRecords());
  }
}
