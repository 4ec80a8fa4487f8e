import type { Dice } from '../../core/dice';
import { at, combinations, permutations, sum, times } from '../../core/lists';
import type { Team } from '../species';
import { type DraftTable, listingOf } from './series';

/** Draws creatures that are neither on the market nor in a team. */
export function deal({ content, market, teams }: DraftTable, count: number, dice: Dice): string[] {
  const out = [...market, ...teams.a, ...teams.b];
  const deck = content.beasts.map(({ species }) => species.id).filter((type) => !out.includes(type));
  return dice.draw(deck, count);
}

export function openPlaces({ content, teams }: DraftTable, team: Team): number {
  return content.terms.teamSize - teams[team].length;
}

/** What a team can buy from the market: nothing, once it is full. */
export function affordable(table: DraftTable, team: Team): string[] {
  if (openPlaces(table, team) === 0) return [];
  return table.market.filter((type) => listingOf(table, type).price <= table.gold[team]);
}

/** The gold that would be missing after this purchase, to fill the team with the cheapest of the rest. */
export function shortfallAfter(table: DraftTable, team: Team, type: string): number {
  const prices = table.market.filter((other) => other !== type).map((other) => listingOf(table, other).price);
  const cheapest = prices.toSorted((one, other) => one - other).slice(0, openPlaces(table, team) - 1);
  const cost = cheapest.reduce((total, price) => total + price, listingOf(table, type).price);
  return Math.max(0, cost - table.gold[team]);
}

/** The table with only `kept` left in the team. The others are sold for what they cost. */
export function keeping<Some extends DraftTable>(table: Some, team: Team, kept: readonly string[]): Some {
  const { gold, teams } = table;
  const refund = sum(teams[team], (type) => (kept.includes(type) ? 0 : listingOf(table, type).price));
  return { ...table, gold: { ...gold, [team]: gold[team] + refund }, teams: { ...teams, [team]: kept } };
}

/** The table with one more fighter in the team, and paid for. The market is as it was. */
export function buying<Some extends DraftTable>(table: Some, team: Team, type: string): Some {
  const { gold, teams } = table;
  const left = gold[team] - listingOf(table, type).price;
  return { ...table, gold: { ...gold, [team]: left }, teams: { ...teams, [team]: [...teams[team], type] } };
}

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
export function commandChoosing(table: DraftTable, types: readonly string[]): string {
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
  if (phase === 'pick') return affordable(table, turn).map((type) => commandChoosing(table, [type]));
  const places = times(teams[turn].length, (place) => place);
  const choices = phase === 'keep' ? combinations(places, content.terms.kept) : permutations(places);
  return choices.map((choice) => commandFor(phase, choice));
}
