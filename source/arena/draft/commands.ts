import { combinations, permutations } from '../../core/arrangements';
import { at, times } from '../../core/lists';
import { affordable } from './market';
import type { Table } from './series';

export const VERBS = { pick: 'buy', order: 'order', keep: 'keep' } as const;

/** Places count from 0 here, and from 1 in the command. Only an order depends on their sequence. */
export function commandFor(phase: keyof typeof VERBS, places: readonly number[]): string {
  const listed = phase === 'order' ? places : places.toSorted((one, other) => one - other);
  return [VERBS[phase], ...listed.map((place) => place + 1)].join(' ');
}

/** The items that a command's numbers stand for. */
export function chosenBy<Item>(command: string, items: readonly Item[]): Item[] {
  const [, ...numbers] = command.split(' ');
  return numbers.map((number) => at(items, Number(number) - 1));
}

/** The legal commands. */
export function actionsAt(table: Table): string[] {
  const { phase, turn, market, teams, content } = table;
  if (phase === 'over' || !turn) return [];
  if (phase === 'pick')
    return affordable(table, turn).map((type) => commandFor(phase, [market.indexOf(type)]));
  const places = times(teams[turn].length, (place) => place);
  const choices = phase === 'keep' ? combinations(places, content.terms.kept) : permutations(places);
  return choices.map((choice) => commandFor(phase, choice));
}
