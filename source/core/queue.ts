import { LinkedList } from './linked-list';

/** A persistent queue. New items gather on `back`, which is turned over whenever it outgrows `front`. */
export class Queue<T> implements Iterable<T> {
  private constructor(
    private readonly front: LinkedList<T>,
    private readonly back: LinkedList<T>,
  ) {}

  static of<T>(items: readonly T[]): Queue<T> {
    return new Queue(LinkedList.of(items), LinkedList.empty());
  }

  private static balanced<T>(front: LinkedList<T>, back: LinkedList<T>): Queue<T> {
    return back.size <= front.size
      ? new Queue(front, back)
      : new Queue(front.reversed().reversed(back.reversed()), LinkedList.empty());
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
