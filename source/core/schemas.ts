import * as z from 'zod/mini';
import { LIMITS } from './limits';
import { remember } from './lists';

/** Every field made required, so that two types are assignable both ways only if they have the same ones. */
type AllRequired<T> = T extends { toJSON(): unknown }
  ? T
  : T extends readonly (infer Item)[]
    ? AllRequired<Item>[]
    : T extends object
      ? {
          -readonly [Field in keyof T]-?:
            AllRequired<T[Field]> | (undefined extends T[Field] ? 'absent' : never);
        }
      : T;

type IfSame<One, Other> = [AllRequired<One>, AllRequired<Other>] extends [
  AllRequired<Other>,
  AllRequired<One>,
]
  ? unknown
  : 'the schema and the type differ';

/** Ties a schema to a type. A field or a variant that only one of them has does not compile. */
export function exactly<T>() {
  return <Output>(schema: z.ZodMiniType<Output> & IfSame<Output, T>): z.ZodMiniType<T> =>
    schema as z.ZodMiniType<T>;
}

export function wholeFrom(lowest: number, highest: number = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  // One check in place of three, because a long run holds millions of numbers.
  return z.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest,
  );
}

export const count = wholeFrom(0);
/** Lengths are in UTF-16 units, of which a character can take two, and a default name adds to its type's. */
export const shortText = z.string().check(z.maxLength(4 * LIMITS.nameLength));
export const seed = z.string().check(z.maxLength(2 * LIMITS.seedLength));
export const dice = z.tuple([count, count, count, count]);

/** A patch shares all that it does not change, so a large part is checked once, and shared between frames too. */
export function parsedOnce<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T> {
  const checked = new WeakMap<object, T>();
  return z.transform((data) => remember(checked, data as object, () => schema.parse(data)));
}
