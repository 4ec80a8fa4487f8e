import { setImmediate as nextTurn } from 'node:timers/promises';
import { Queue } from '../../../core/containers';
import type { Key } from '../../terminal/keyboard';

export interface KeyTarget {
  readonly isTyping: boolean;
  /** Says whether it had a use for the key. */
  press(key: Key): boolean;
}

/** A held key repeats after a pause, and then quickly. */
const REPEAT_MS = { first: 700, next: 250 };
/** React needs a turn of the event loop to render, and more to run the effects that listen for keys. */
const TURNS_TO_SETTLE = 4;

function isSameKey(one: Key, other: Key): boolean {
  return one.name === other.name && one.point?.x === other.point?.x && one.point?.y === other.point?.y;
}

/** Hands keys to the screen one at a time, so that each meets the screen that the last one left. */
export class KeyRouter {
  private target: { readonly current: KeyTarget } | undefined;
  private waiting = Queue.of<Key>([]);
  private readonly finishers = new Set<() => boolean>();
  private isBusy = false;
  private announced: Key | undefined;
  private last: Key | undefined;
  private held: { readonly key: Key; readonly until: number } | undefined;

  get isTyping(): boolean {
    return this.target?.current.isTyping ?? false;
  }

/** Keys wait while no screen is attached. */
attach(target: { readonly current: KeyTarget }): () => void {
this.target = target;
void this.drain();
return () => {
if (this.target === target) this.target = undefined;
};
}

  /**
   * Lets a key or a click first finish a running animation. `finish` says whether that changes the screen; if so, the
   * key goes to the new one, as soon as React has drawn it. Returns the way to stop listening.
   */
  beforeEachKey(finish: () => boolean): () => void {
    this.finishers.add(finish);
    return () => void this.finishers.delete(finish);
  }

  press(key: Key): void {
    this.waiting = this.waiting.enqueue(key);
    if (!this.isBusy) this.deliverNext();
    void this.drain();
  }

  /** The screen has changed under the player's finger: the last key counts again once it was let go. */
  ignoreRepeats(): void {
    if (this.last) this.held = { key: this.last, until: this.last.at + REPEAT_MS.first };
  }

  private async drain(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    do for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await nextTurn();
    while (this.deliverNext());
    this.isBusy = false;
  }

  private deliverNext(): boolean {
    const [key, target] = [this.waiting.head, this.target];
    if (!key || !target) return false;
    if (key !== this.announced) {
      this.announced = key;
      if ([...this.finishers].filter((finish) => finish()).length > 0) return true;
    }
    this.waiting = this.waiting.dequeue();
    this.last = key;
    const isRepeat = this.held !== undefined && isSameKey(key, this.held.key) && key.at < this.held.until;
    this.held = isRepeat ? { key, until: key.at + REPEAT_MS.next } : undefined;
    if (!isRepeat && !target.current.press(key) && key.apart)
      this.waiting = Queue.of([...key.apart, ...this.waiting]);
    return true;
  }
}

export const keyRouter = new KeyRouter();
