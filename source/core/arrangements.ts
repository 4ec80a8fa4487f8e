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
