// The browser's own storage. A file is kept as the pieces that were written, so that a move costs one small record.

import { groupBy } from 'es-toolkit';
import { sum } from '../../core/lists';

const PIECES = 'pieces';

interface Piece {
  readonly path: string;
  readonly offset: number;
  readonly bytes: Uint8Array;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('the request failed'));
  });
}

function piecesFrom(path: string, offset: number): IDBKeyRange {
  return IDBKeyRange.bound([path, offset], [path, Infinity]);
}

/** Each piece takes the place of all that lay from its offset on. What lies past a gap is of no use. */
function joined(pieces: readonly Piece[]): Buffer {
  const whole = Buffer.alloc(sum(pieces, ({ bytes }) => bytes.length));
  let length = 0;
  for (const { offset, bytes } of pieces) {
    if (offset > length) break;
    whole.set(bytes, offset);
    length = offset + bytes.length;
  }
  return whole.subarray(0, length);
}

export class Database {
  private constructor(private readonly connection: IDBDatabase) {}

  static async open(): Promise<Database> {
    const request = indexedDB.open('crawlbrawl', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(PIECES, { keyPath: ['path', 'offset'] });
    return new Database(await resultOf(request));
  }

  /** All files, or the one that is named. */
  async read(path?: string): Promise<Map<string, Buffer>> {
    const store = this.connection.transaction(PIECES).objectStore(PIECES);
    const pieces = (await resultOf(store.getAll(path && piecesFrom(path, 0)))) as Piece[];
    const byPath = Object.entries(groupBy(pieces, (piece) => piece.path));
    return new Map(byPath.map(([each, own]) => [each, joined(own)]));
  }

  /** Cuts the file off at the offset, and adds the bytes. Without any, deletes it. */
  write(path: string, offset: number, bytes?: Uint8Array): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.connection.transaction(PIECES, 'readwrite');
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error ?? new Error('the write was called off'));
      const store = transaction.objectStore(PIECES);
      store.delete(piecesFrom(path, offset));
      // A copy, since a part of a buffer would be stored with all the rest.
      if (bytes) store.put({ path, offset, bytes: new Uint8Array(bytes) } satisfies Piece);
      // At once, so that a reload can't come between the move and its record.
      transaction.commit();
    });
  }
}
