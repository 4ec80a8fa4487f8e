import { LinkedList } from './linked-list';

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
