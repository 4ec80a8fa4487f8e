import { best } from '../core/lists';

/** A game command, such as `flee` or `target 2`. Numbers count from 1. */
export interface Action {
  readonly verb: string;
  readonly target?: number;
}

export function formatAction({ verb, target }: Action): string {
  return target === undefined ? verb : `${verb} ${target}`;
}

export function parseAction(command: string): Action {
  const [verb = '', target] = command.split(' ');
  return target === undefined ? { verb } : { verb, target: Number(target) };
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

/** One action for each item of a list, with that for the most urgent item first, where it is the default. */
export function ranked<Item>(
  verb: string,
  items: readonly Item[],
  urgency: (item: Item) => number,
): Action[] {
  const first = items.indexOf(best(items, urgency));
  const actions = [{ verb, target: first + 1 }];
  for (let index = 0; index < items.length; index++)
    if (index !== first) actions.push({ verb, target: index + 1 });
  return actions;
}
