import * as z from 'zod/mini';
import { LIMITS } from './limits';
import { remember } from './lists';
import { CLEAR, PICTURE_LIMITS } from './picture';
import { DataError, type Path, type Problem, ProblemList } from './problems';
import { causeOf, problemsIn } from './schema-problems';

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

function wholeRule(lowest: number, highest: number): string {
  return highest === Infinity
    ? `must be a whole number of at least ${lowest}`
    : `must be a whole number from ${lowest} to ${highest}`;
}

function unlessMissing(rule: string): { error(issue: { input?: unknown }): string | undefined } {
  return { error: ({ input }) => (input === undefined ? undefined : rule) };
}

/** For what people write. Unlike `wholeFrom`, it can be exported as JSON Schema. */
export function wholeBetween(lowest: number, highest: number): z.ZodMiniType<number> {
  const rule = wholeRule(lowest, highest);
  return z.int(unlessMissing(rule)).check(z.gte(lowest, rule), z.lte(highest, rule));
}

export function numberBetween(lowest: number, highest: number): z.ZodMiniType<number> {
  const rule = `must be a number from ${lowest} to ${highest}`;
  return z.number(unlessMissing(rule)).check(z.gte(lowest, rule), z.lte(highest, rule));
}

/** One check in place of three, because a long run holds millions of numbers. */
export function wholeFrom(lowest: number, highest: number = Infinity): z.ZodMiniType<number> {
  return z.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest,
    unlessMissing(wholeRule(lowest, highest)),
  );
}

/** A count has no upper limit, so that adding to one that was read never makes it unreadable. */
export const count = wholeFrom(0);
/** Lengths are in UTF-16 units, of which a character can take two, and a default name adds to its type's. */
export const shortText = z.string().check(z.maxLength(4 * LIMITS.nameLength));
export const seed = z.string().check(z.maxLength(2 * LIMITS.seedLength));
const diceWord = wholeFrom(0, 2 ** 32 - 1);
export const dice = z.tuple([diceWord, diceWord, diceWord, diceWord]);

const pixelRow = z
  .array(wholeBetween(CLEAR, 0xffffff))
  .check(z.minLength(1), z.maxLength(PICTURE_LIMITS.monster.width));
export const picture = z.union([
  shortText,
  z.array(pixelRow).check(z.minLength(1), z.maxLength(PICTURE_LIMITS.monster.height)),
]);

/** Adds what a schema can't say: how the parts of a value must fit together, once each is well formed. */
export function fitting<T>(
  schema: z.ZodMiniType<T>,
  check: (value: T, problems: ProblemList) => void,
): z.ZodMiniType<T> {
  return schema.check(({ value, issues }) => {
    if (issues.length > 0) return;
    const problems = new ProblemList();
    check(value, problems);
    for (const problem of problems.found) issues.push(issueOf(problem));
  });
}

/** A patch shares all that it does not change, so a large part is checked once, and shared between frames too. */
export function parsedOnce<T>(parser: z.ZodMiniType<T> | ((data: unknown) => T)): z.ZodMiniType<T> {
  const checked = new WeakMap<object, T>();
  const parse = typeof parser === 'function' ? parser : (data: unknown) => parsed(parser, data);
  return z.transform((data, { issues }) => {
    try {
      return remember(checked, data as object, () => parse(data));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      for (const problem of error.problems) issues.push(issueOf(problem));
      return z.NEVER;
    }
  });
}

function issueOf({ path, cause }: Problem): z.core.$ZodRawIssue {
  return { code: 'custom', path: [...path], message: cause, input: undefined };
}

/** Throws a `DataError`, whose paths begin with `place`. */
export function parsed<T>(schema: z.ZodMiniType<T>, data: unknown, ...place: Path): T {
  const result = schema.safeParse(data, { error: causeOf });
  if (result.success) return result.data;
  throw new DataError(problemsIn(result.error.issues, place));
}

export function problemsOf(schema: z.ZodMiniType, data: unknown): Problem[] {
  return problemsIn(schema.safeParse(data, { error: causeOf }).error?.issues ?? [], []);
}
