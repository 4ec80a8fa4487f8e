import { Queue } from '../../../core/containers';
import { host } from '../../../host/index';
import type { Key } from '../../../host/keys';

/** A gap between two keys that shows that the player has looked up, and how long to wait for one. */
interface Pause {
  readonly gapMs: number;
  readonly leastMs: number;
  readonly mostMs: number;
}

export interface KeyTarget {
  readonly isTyping: boolean;
  /** Says whether it had a use for the key. */
  press(key: Key): boolean;
  /** Hears that a key was dropped, because the player has not paused since a question came up. */
  tooSoon?(): void;
}

/** A held key repeats after a pause, and then quickly. */
const REPEAT_MS = { first: 700, next: 250 };
/** A second click this soon, and hardly moved, is the rest of a double click. */
const DOUBLE_CLICK_MS = 400;
/** The keys that play a fight, and would answer a list too. */
const ANSWER = /^(\d|return|click)$/;
/** React needs a turn of the event loop to render, and more to run the effects that listen for keys. */
const TURNS_TO_SETTLE = 4;

function isSameKey(one: Key, other: Key): boolean {
  const [from, to] = [one.point, other.point];
  return one.name === other.name && (!from || !to || (Math.abs(from.x - to.x) <= 1 && from.y === to.y));
}

/** Hands keys to the screen one at a time, so that each meets the screen that the last one left. */
export class KeyRouter {
  private target: { readonly current: KeyTarget } | undefined;
  private waiting = Queue.of<Key>([]);
  private readonly finishers = new Set<() => boolean>();
  private isBusy = false;
  private isWaitingForWork = false;
  private announced: Key | undefined;
  private last: Key | undefined;
  private held: { readonly key: Key; readonly until: number } | undefined;
  private pause: { until: number; readonly latest: number; readonly gapMs: number } | undefined;

  get isTyping(): boolean {
    return this.target?.current.isTyping ?? false;
  }

  /** Keys wait while no screen is attached. */
  attach(target: { readonly current: KeyTarget }): () => void {
    this.target = target;
    this.pause = undefined;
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

  /** Keys that are typed while a file is being read are meant for the screen that comes of it. */
  async holdDuring(work: Promise<void>): Promise<void> {
    this.isWaitingForWork = true;
    try {
      await work;
    } finally {
      this.isWaitingForWork = false;
      void this.drain();
    }
  }

  /** The screen has changed under the player's finger: the last key counts again once it was let go. */
  ignoreRepeats(): void {
    if (this.last) this.held = { key: this.last, until: this.last.at + REPEAT_MS.first };
  }

  /** A question has come up in the middle of play: nothing answers it until the player pauses. */
  awaitPause({ gapMs, leastMs, mostMs }: Pause): void {
    const now = performance.now();
    this.pause = {
      until: Math.max(now + leastMs, (this.last?.at ?? 0) + gapMs),
      latest: now + mostMs,
      gapMs,
    };
  }

  private async drain(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    do for (let turn = 0; turn < TURNS_TO_SETTLE; turn++) await host.nextTurn();
    while (this.deliverNext());
    this.isBusy = false;
  }

  private deliverNext(): boolean {
    const [key, target] = [this.waiting.head, this.target];
    if (!key || !target || this.isWaitingForWork) return false;
    if (key !== this.announced) {
      this.announced = key;
      if ([...this.finishers].filter((finish) => finish()).length > 0) return true;
    }
    this.waiting = this.waiting.dequeue();
    this.last = key;
    if (this.isRepeat(key)) return true;
    if (this.isTooSoon(key)) target.current.tooSoon?.();
    else if (!target.current.press(key) && key.apart)
      this.waiting = Queue.of([...key.apart, ...this.waiting]);
    return true;
  }

  private isRepeat(key: Key): boolean {
    const isRepeat = this.held !== undefined && isSameKey(key, this.held.key) && key.at < this.held.until;
    // A third click is meant, so a click that is dropped does not make the wait longer.
    if (key.name !== 'click') this.held = isRepeat ? { key, until: key.at + REPEAT_MS.next } : undefined;
    else if (!isRepeat) this.held = { key, until: key.at + DOUBLE_CLICK_MS };
    return isRepeat;
  }

  private isTooSoon({ name, at }: Key): boolean {
    const { pause } = this;
    if (!pause || at >= Math.min(pause.until, pause.latest)) return false;
    pause.until = Math.max(pause.until, at + pause.gapMs);
    return ANSWER.test(name);
  }
}

export const keyRouter = new KeyRouter();
