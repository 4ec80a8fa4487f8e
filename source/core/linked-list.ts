interface Link<T> {
  readonly value: T;
  readonly next: Link<T> | undefined;
}

/** A persistent singly linked list: every change returns a new list that shares its tail with the old. */
export class LinkedList<T> implements Iterable<T> {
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

  /** Its items from last to first, and then those of `tail`. */
  reversed(tail: LinkedList<T> = LinkedList.empty()): LinkedList<T> {
    let { head } = tail;
    for (let link = this.head; link; link = link.next) head = { value: link.value, next: head };
    return new LinkedList(head, this.size + tail.size);
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let link = this.head; link; link = link.next) yield link.value;
  }
}
