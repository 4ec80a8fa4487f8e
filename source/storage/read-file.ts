import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { reasonFor } from './faults';

const CHUNK = 64 * 1024;
const MEGABYTE = 1024 * 1024;

/** Reads a file that the user named, piece by piece. It stops at the limit, so an endless device does no harm. */
export function* chunksOf(file: string, limit: number): Generator<Buffer> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const { size } = fstatSync(descriptor);
    for (let total = 0; Math.max(size, total) <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      total += length;
      yield chunk.subarray(0, length);
    }
    throw new RangeError(`the file is past the limit of ${limit / MEGABYTE} MB`);
  } catch (error) {
    throw new InputError(`${file}: ${reasonFor(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readUpTo(file: string, limit: number): Buffer {
  return Buffer.concat([...chunksOf(file, limit)]);
}

export interface FileLine {
  /** The line without the space around it, or a byte order mark. */
  readonly text: string;
  readonly bytes: number;
  readonly isEnded: boolean;
}

export function* linesIn(chunks: Iterable<Buffer>): Generator<FileLine> {
  let pieces: Buffer[] = [];
  const line = (isEnded: boolean): FileLine => {
    const whole = Buffer.concat(pieces);
    pieces = [];
    return { text: whole.toString().trim(), bytes: whole.length, isEnded };
  };
  for (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(10, start) + 1) > 0; start = end) {
      pieces.push(chunk.subarray(start, end));
      yield line(true);
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  }
  if (pieces.length > 0) yield line(false);
}
