/** The item at an index that is known to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function lastOf<T>(items: ArrayLike<T>): T {
  return at(items, items.length - 1);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** Of pages of this size, the one that holds an index. */
export function pageOf<T>(items: readonly T[], index: number, size: number): T[] {
  const first = index - (index % size);
  return items.slice(first, first + size);
}

/** The items in runs. Each goes on the end of the run before it if it `joins` that, and else starts the next. */
export function runsOf<T>(items: readonly T[], joins: (run: readonly T[], item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

/** The item with the highest score; the first of them on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  let winner = at(items, 0);
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}

export function countEach<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function remember<Key, Value>(
  cache: Cache<Key, Value>,
  key: NoInfer<Key>,
  compute: () => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = compute()));
  return value;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** Every order of the items, beginning with the one given. */
export function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [first, ...rest]),
  );
}

/** Every choice of so many of the items. */
export function combinations<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]];
  return items.flatMap((first, index) =>
    combinations(items.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
  );
}

/** Every item that has the highest score, where `best` gives only the first. */
export function allBest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const highest = score(best(items, score));
  return items.filter((item) => score(item) === highest);
}

/** The item after this one, and after the last the first again. */
export function following<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length] as T;
}

/** Gives each entry of a table the fields of all, in one order. V8 reads objects of one shape several times as fast. */
export function inOneShape<Table extends Readonly<Record<string, object>>>(table: Table): Table {
  const fields = Object.values(table).flatMap((entry) => Object.keys(entry));
  const padded = (entry: object): object => {
    const values = new Map<string, unknown>(Object.entries(entry));
    return Object.fromEntries(fields.map((field) => [field, values.get(field)]));
  };
  return Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, padded(entry)])) as Table;
}
