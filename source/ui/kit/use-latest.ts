import { type RefObject, useLayoutEffect, useRef } from 'react';

/** For a callback that outlives a render, and needs what the last one had. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
