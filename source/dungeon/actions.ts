/** A game command, such as `flee` or `target 2`. Numbers count from 1. */
export interface Action {
  readonly verb: string;
  readonly target?: number;
}

export function formatAction({ verb, target }: Action): string {
  return target === undefined ? verb : `${verb} ${target}`;
}

export function sameAction(one: Action, other: Action): boolean {
  return one.verb === other.verb && one.target === other.target;
}

/** One action for each item of a list, by its number. */
export function numbered(verb: string, items: readonly unknown[]): Action[] {
  return items.map((_item, index) => ({ verb, target: index + 1 }));
}

export function indexOf(action: Action): number {
  return (action.target ?? 1) - 1;
}

/** The same actions, with the one for `index` first, where it is the default. */
export function preferring(index: number, actions: readonly Action[]): Action[] {
  return [...actions.slice(index, index + 1), ...actions.toSpliced(index, 1)];
}
