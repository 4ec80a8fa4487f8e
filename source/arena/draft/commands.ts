import { at, combinations, permutations, times } from '../../core/lists';
import { affordable } from './market';
import type { DraftTable } from './series';

export const VERBS = { pick: 'buy', order: 'order', keep: 'keep' } as const;

/** Places count from 0 here, and from 1 in the command. Only an order depends on their sequence. */
export function commandFor(phase: keyof typeof VERBS, places: readonly number[]): string {
  const listed = phase === 'order' ? places : places.toSorted((one, other) => one - other);
  return [VERBS[phase], ...listed.map((place) => place + 1)].join(' ');
}

/** What a command's numbers count: the market, or the team whose turn it is. */
export function offeredAt({ phase, turn, market, teams }: DraftTable): readonly string[] {
  if (!turn) return [];
  return phase === 'pick' ? market : teams[turn];
}

/** The command that buys, lines up or keeps these creatures, whichever is due. */
export function choosing(table: DraftTable, types: readonly string[]): string {
  if (table.phase === 'over') throw new RangeError('The series is over');
  const places = types.map((type) => offeredAt(table).indexOf(type));
  return commandFor(table.phase, places);
}

/** The creatures that a command's numbers stand for. */
export function chosenBy(table: DraftTable, command: string): string[] {
  const [, ...numbers] = command.split(' ');
  return numbers.map((number) => at(offeredAt(table), Number(number) - 1));
}

/** The legal commands. */
export function actionsAt(table: DraftTable): string[] {
  const { phase, turn, teams, content } = table;
  if (phase === 'over' || !turn) return [];
  if (phase === 'pick') return affordable(table, turn).map((type) => choosing(table, [type]));
  const places = times(teams[turn].length, (place) => place);
  const choices = phase === 'keep' ? combinations(places, content.terms.kept) : permutations(places);
  return choices.map((choice) => commandFor(phase, choice));
}
