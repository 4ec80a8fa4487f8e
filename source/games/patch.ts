/**
 * What changed between two JSON values. `[value]` replaces and `[]` removes; a number, string, boolean or
 * null replaces too; an object patches the fields, or the items, that it names.
 */
type Patch = unknown;

type Fields = Readonly<Record<string, unknown>>;

function isContainer(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function asData(value: unknown): unknown {
  return isContainer(value) && typeof value.toJSON === 'function'
    ? (value as { toJSON(): unknown }).toJSON()
    : value;
}

/** The patch, or undefined if nothing changed. Shared parts are skipped unread, so the cost follows the size of the change. */
export function diff(oldValue: unknown, newValue: unknown): Patch {
  if (oldValue === newValue) return undefined;
  const [before, after] = [asData(oldValue), asData(newValue)];
  if (after === undefined) return [];
  if (!isContainer(after)) return after;
  const isAlike = isContainer(before) && Array.isArray(before) === Array.isArray(after);
  if (!isAlike || (Array.isArray(after) && before.length !== after.length)) return [after];

  let changes: Record<string, Patch> | undefined;
  let count = 0;
  for (const key of Object.keys(after)) {
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    (changes ??= {})[key] = change;
    count++;
  }
  if (Array.isArray(after))
    return count > 0 && count === after.length && !after.some(isContainer) ? [after] : changes;
  for (const key in before) if (!(key in after) && before[key] !== undefined) (changes ??= {})[key] = [];
  return changes;
}

export function applyPatch(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isContainer(patch)) return patch === undefined ? value : patch;
  if (!isContainer(value)) throw new TypeError('a change to something that is not there');
  const changeTo = (key: string): Patch => (Object.hasOwn(patch, key) ? patch[key] : undefined);
  if (Array.isArray(value))
    return value.map((item: unknown, index) => applyPatch(item, changeTo(String(index))));
  const fields = Object.keys({ ...value, ...patch }).map(
    (key) => [key, applyPatch(value[key], changeTo(key))] as const,
  );
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}
