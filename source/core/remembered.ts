/** A function that keeps its results. It forgets them all at the limit, so that memory stays flat. */
export function remembered<Key, Value>(compute: (key: Key) => Value, limit: number): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === limit) known.clear();
      known.set(key, (value = compute(key)));
    }
    return value;
  };
}

/** A function that works out its result at the first call. */
export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
