import * as z from 'zod/mini';
import { LIMITS } from './limits';
import { best, remember } from './lists';
import { CLEAR, PICTURE_LIMITS } from './picture';
import { DataError, noSuch, type Path, type Problem, ProblemList } from './problems';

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

const RANGE_CODES = ['too_small', 'too_big', 'invalid_format'];

/** Of the forms that a union allows, the value is taken to mean the one that it comes nearest to. */
function problemsIn(issues: readonly z.core.$ZodIssue[], place: Path): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...place, ...issue.path];
    if (issue.code === 'invalid_union' && issue.errors.length > 0)
      return best(
        issue.errors.map((form) => problemsIn(form, path)),
        (problems) => -problems.length,
      );
    // The items of a list that is too long are not looked at, and so may be anything.
    const isUnread = issue.code === 'too_big' && issue.origin === 'array';
    if (issue.code !== 'unrecognized_keys')
      return { path, cause: issue.message, hasRightType: RANGE_CODES.includes(issue.code) && !isUnread };
    const fields = issue.message.split(' ');
    return issue.keys.map((key) => ({ path: [...path, key], cause: noSuch('field', key, fields) }));
  });
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

function causeOf(issue: z.core.$ZodRawIssue): string {
  const { input, inst } = issue;
  const noneOf = (word: unknown, right: readonly unknown[]): string =>
    typeof word === 'string'
      ? noSuch('choice', word, right.map(String))
      : `must be one of ${right.join(', ')}`;
  if (input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'a set of fields'}`;
    case 'too_small':
      return issue.minimum === 1 ? 'must not be empty' : `must have at least ${issue.minimum} items`;
    case 'too_big':
      return `must have at most ${issue.maximum} ${issue.origin === 'string' ? 'characters' : 'items'}`;
    case 'invalid_value':
      return noneOf(input, issue.values);
    case 'invalid_union': {
      const field = issue.discriminator;
      if (field === undefined) return 'has none of the forms that it may have';
      return noneOf(Reflect.get(input as object, field), [
        ...((inst as z.ZodMiniType)._zod.propValues?.[field] ?? []),
      ]);
    }
    case 'unrecognized_keys':
      // One issue stands for several keys, so `problemsIn` words them, and needs the right fields for that.
      return inst instanceof z.ZodMiniObject ? Object.keys(inst.shape).join(' ') : '';
    default:
      return 'is not allowed here';
  }
}
