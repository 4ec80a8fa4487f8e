import { EventEmitter } from 'node:events';
import { type Row, textOf } from './cells';

/** Ink's frames reach the terminal through here, as cells: its own way, as text, would have to be parsed again. */
export const frames = new EventEmitter<{ frame: [readonly Row[]] }>();

/** Ink's `Transform` calls a transformer for each line. Our output buffer takes its `rows` instead, if it has any. */
export interface Transformer {
  (line: string, index: number): string;
  readonly rows?: readonly Row[];
}

export function rowsTransformer(rows: readonly Row[]): Transformer {
  return Object.assign((_line: string, index: number) => textOf(rows[index] ?? []), { rows });
}

/** Ink's standard input, which gets only the keys that are meant for a list, each one whole and alone. */
class ListInput extends EventEmitter {
  readonly isTTY = true;
  private pending: string | null = null;

  get stream(): NodeJS.ReadStream {
    const unneeded = (): void => undefined;
    const controls = { setRawMode: unneeded, setEncoding: unneeded, ref: unneeded, unref: unneeded };
    return Object.assign(this, controls) as unknown as NodeJS.ReadStream;
  }

  send(sequence: string): void {
    this.pending = sequence;
    this.emit('readable');
  }

  read(): string | null {
    const { pending } = this;
    this.pending = null;
    return pending;
  }
}

export const listInput = new ListInput();
