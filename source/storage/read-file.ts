import { reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { remember } from '../core/lists';
import { PICTURE_LIMITS } from '../core/picture';
import type { OpenFile } from '../host/host';
import { files } from '../host/index';
import type { ReadPng } from '../import/picture';

const CHUNK = 64 * 1024;
const KILOBYTE = 1024;
const MEGABYTE = KILOBYTE * KILOBYTE;

/** Reads a file that the user named, piece by piece. It stops at the limit, so an endless device does no harm. */
export function* chunksOf(file: string, limit: number): Generator<Buffer> {
  let open: OpenFile | undefined;
  try {
    open = files.open(file);
    for (let total = 0; Math.max(open.size, total) <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const length = open.read(chunk);
      if (length === 0) return;
      total += length;
      yield chunk.subarray(0, length);
    }
    const most = limit < MEGABYTE ? `${limit / KILOBYTE} kB` : `${limit / MEGABYTE} MB`;
    throw new RangeError(`the file is past the limit of ${most}`);
  } catch (error) {
    throw new InputError(`${file}: ${reasonFor(error)}`);
  } finally {
    open?.close();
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

/** Reads the PNGs that a stranger's file names, each once. No path, link or device leads out of that file's folder. */
export function pngsBeside(file: string): ReadPng {
  const read = new Map<string, Buffer>();
  const readPng = (name: string): Buffer => {
    const path = files.join(files.dirname(file), name);
    try {
      if (/[\\/:\0]/.test(name))
        throw new Error('a picture must lie in the same folder, and go by its name alone');
      if ((files.kindOf(path, true) ?? 'file') !== 'file')
        throw new Error('it is a link or a folder, and only a plain file is read');
      if (read.size >= PICTURE_LIMITS.pngs)
        throw new Error(`it is past the limit of ${PICTURE_LIMITS.pngs} PNGs`);
      return readUpTo(path, PICTURE_LIMITS.pngBytes);
    } catch (error) {
      throw new Error(reasonFor(error).replace(`${path}: `, ''));
    }
  };
  return (name) => remember(read, name, () => readPng(name.replace(/^\.\//, '')));
}
