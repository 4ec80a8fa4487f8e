import { closeSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { reasonFor } from './faults';

const CHUNK = 256 * 1024;
const MEGABYTE = 1024 * 1024;

/** Reads a file that the user named. It stops at the limit, so an endless pipe or device does no harm. */
export function readUpTo(file: string, limit: number): Buffer {
  const chunks: Buffer[] = [];
  let [descriptor, total] = [-1, 0];
  try {
    descriptor = openSync(file, 'r');
    for (let length = 1; length > 0 && total <= limit; total += length) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      length = readSync(descriptor, chunk);
      chunks.push(chunk.subarray(0, length));
    }
  } catch (error) {
    throw new InputError(`${file}: ${reasonFor(error)}`);
  } finally {
    if (descriptor >= 0) closeSync(descriptor);
  }
  if (total > limit) throw new InputError(`${file}: the file is past the limit of ${limit / MEGABYTE} MB`);
  return Buffer.concat(chunks);
}
