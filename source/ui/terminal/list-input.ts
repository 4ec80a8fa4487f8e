import { EventEmitter } from 'node:events';

/** Ink's standard input. It gets only the keys that are meant for a list, each one whole and alone. */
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
