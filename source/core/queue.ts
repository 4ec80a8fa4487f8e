import { LinkedList } from './linked-list';

/** A persistent queue. New items gather on `back`, which is turned over whenever `front` runs out. */
export class Queue<T> implements Iterable<T> {
  private constructor(
    private readonly front: LinkedList<T>,
    private readonly back: LinkedList<T>,
  ) {}

  static of<T>(items: readonly T[]): Queue<T> {
    return new Queue(LinkedList.of(items), LinkedList.empty());
  }

  private static balanced<T>(front: LinkedList<T>, back: LinkedList<T>): Queue<T> {
    return front.size > 0 ? new Queue(front, back) : new Queue(back.reversed(), LinkedList.empty());
  }

  get size(): number {
    return this.front.size + this.back.size;
  }

  get head(): T | undefined {
    return this.front.first;
  }

  enqueue(item: T): Queue<T> {
    return Queue.balanced(this.front, this.back.prepend(item));
  }

  dequeue(): Queue<T> {
    return Queue.balanced(this.front.rest(), this.back);
  }

  *[Symbol.iterator](): Iterator<T> {
    yield* this.front;
    yield* this.back.reversed();
  }

  toJSON(): T[] {
    return [...this];
  }
}
