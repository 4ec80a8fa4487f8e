import { isDeepStrictEqual } from 'node:util';
import { expect } from '@jest/globals';

/** `toEqual` for loops over large values: it is many times slower than Node's comparison, so it only has the last word. */
export function expectSame(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}
