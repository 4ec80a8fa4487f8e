import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import type { End, Header } from './format';
import { parseHeader, parseLine } from './header';
import { readUpTo } from './read-file';
import { stamp } from './schemas/common';

export interface RunFile {
  readonly header: Header;
  /** The bytes that hold whole records. A torn last record lies beyond them. */
  readonly length: number;
  readonly lacksLineEnd: boolean;
  /** Reads each record in turn, and blames whatever goes wrong on its line. Returns the end, if there is one. */
  eachRecord(read: (record: unknown, index: number) => void): End | undefined;
}

export function readRunFile(file: string): RunFile {
  const bytes = readUpTo(file, LIMITS.runFileBytes);
  const lines = bytes.toString('utf8').split('\n');
  const header = parseHeader(file, lines[0] ?? '');
  const lacksLineEnd = parseLine(lines.at(-1) ?? '') !== undefined || lines.length === 1;
  const records = lines.slice(1, lacksLineEnd ? undefined : -1);
  return {
    header,
    length: lacksLineEnd ? bytes.length : bytes.lastIndexOf('\n') + 1,
    lacksLineEnd,
    eachRecord(read) {
      let end: End | undefined;
      records.forEach((line, index) => {
        if (line.trim() === '') return;
        try {
          const record: unknown = JSON.parse(line);
          end = stamp.parse(record).end;
          read(record, index);
        } catch {
          throw new InputError(
            `${file}, line ${index + 2}: this record is damaged; the file was left as it is`,
          );
        }
      });
      return end;
    },
  };
}
