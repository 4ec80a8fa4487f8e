// Zod's issues, as problems in our own words.

import * as z from 'zod/mini';
import { best } from './lists';
import { noSuch, type Path, type Problem } from './problems';

const RANGE_CODES = ['too_small', 'too_big', 'invalid_format'];

/** Of the forms that a union allows, the value is taken to mean the one that it comes nearest to. */
export function problemsIn(issues: readonly z.core.$ZodIssue[], place: Path): Problem[] {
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

export function causeOf(issue: z.core.$ZodRawIssue): string {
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
