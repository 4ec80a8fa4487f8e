interface Link<T> {
  readonly value: T;
  readonly next: Link<T> | undefined;
}

/** A persistent singly linked list: every change returns a new list that shares its tail with the old. */
class LinkedList<T> implements Iterable<T> {
  private constructor(
    private readonly head: Link<T> | undefined,
    readonly size: number,
  ) {}

  static empty<T>(): LinkedList<T> {
    return new LinkedList<T>(undefined, 0);
  }

  static of<T>(items: readonly T[]): LinkedList<T> {
    return items.reduceRight((list, item) => list.prepend(item), LinkedList.empty<T>());
  }

  get first(): T | undefined {
    return this.head?.value;
  }

  prepend(value: T): LinkedList<T> {
    return new LinkedList({ value, next: this.head }, this.size + 1);
  }

  rest(): LinkedList<T> {
    return this.head ? new LinkedList(this.head.next, this.size - 1) : this;
  }

  /** This list's items from last to first, and then those of `tail`. */
  reversed(tail: LinkedList<T> = LinkedList.empty()): LinkedList<T> {
    let { head } = tail;
    for (let link = this.head; link; link = link.next) head = { value: link.value, next: head };
    return new LinkedList(head, this.size + tail.size);
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let link = this.head; link; link = link.next) yield link.value;
  }
}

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

/** A persistent stack, iterated from the top down. */
export class Stack<T> implements Iterable<T> {
  private constructor(private readonly list: LinkedList<T>) {}

  static empty<T>(): Stack<T> {
    return new Stack(LinkedList.empty<T>());
  }

  get size(): number {
    return this.list.size;
  }

  get top(): T | undefined {
    return this.list.first;
  }

  push(item: T): Stack<T> {
    return new Stack(this.list.prepend(item));
  }

  pop(): Stack<T> {
    return new Stack(this.list.rest());
  }

  [Symbol.iterator](): Iterator<T> {
    return this.list[Symbol.iterator]();
  }

  toJSON(): T[] {
    return [...this];
  }
}
