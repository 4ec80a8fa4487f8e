import { basename, dirname, join, normalize } from 'pathe';
import type { Files, LockedFile } from '../host';
import { dialogs } from './dialogs';
import { drive } from './drive';

function contentsOf(path: string): Buffer {
  const bytes = drive.contents.get(path);
  if (!bytes) throw Object.assign(new Error(path), { code: namesIn(path).length > 0 ? 'EISDIR' : 'ENOENT' });
  return bytes;
}

/** A folder is only the common part of its files' paths. */
function namesIn(folder: string): string[] {
  const inside = [...drive.contents.keys()].filter((path) => path.startsWith(`${folder}/`));
  return [...new Set(inside.map((path) => path.slice(folder.length + 1).replace(/\/.*/s, '')))];
}

/** While it is locked, no other tab writes or deletes it. */
class LockedPageFile implements LockedFile {
  readonly state = 'ours';
  length = 0;
  private isWritten = false;

  constructor(
    readonly path: string,
    private readonly unlock: () => void,
  ) {}

  append(bytes: Buffer): void {
    drive.write(this.path, this.length, bytes);
    this.length += bytes.length;
    this.isWritten = true;
  }

  contents(): Buffer {
    return contentsOf(this.path).subarray(0, this.length);
  }

  close(): void {
    // In one piece, it is quicker to load.
    if (this.isWritten) drive.write(this.path, 0, this.contents());
    this.isWritten = false;
    this.unlock();
  }
}

export const pageFiles: Files = {
  basename,
  dirname,
  join,
  resolve: normalize,
  home: () => '.',
  examples: () => 'examples',

  kindOf: (path) => (drive.contents.has(path) ? 'file' : namesIn(path).length > 0 ? 'folder' : undefined),
  namesIn,
  open(path) {
    const bytes = contentsOf(path);
    let next = 0;
    return {
      size: bytes.length,
      read(into, position = next) {
        const count = bytes.subarray(position).copy(into);
        next = position + count;
        return count;
      },
      close: () => undefined,
    };
  },
  replace: (path, content) => drive.write(path, 0, Buffer.from(content)),
  makeFolder: () => undefined,

  create(path) {
    const locking = drive.lock(path);
    return new LockedPageFile(path, () => void locking.then((unlock) => unlock()));
  },
  async claim(path) {
    const unlock = await drive.lock(path);
    await drive.refresh(path).catch((error: unknown) => {
      unlock();
      throw error;
    });
    return new LockedPageFile(path, unlock);
  },
  async remove(path) {
    const unlock = await drive.lock(path);
    await drive.remove(path);
    unlock();
  },

  dialogs,
};
