import type { Dice } from '../../core/dice';
import { sum } from '../../core/lists';
import type { Team } from '../species';
import { beastOf, type DraftTable } from './series';

/** Creatures that are neither on the market nor in a team. */
export function deal({ content, market, teams }: DraftTable, count: number, dice: Dice): string[] {
  const out = [...market, ...teams.a, ...teams.b];
  const deck = content.beasts.map(({ species }) => species.id).filter((type) => !out.includes(type));
  return dice.draw(deck, count);
}

export function openPlaces({ content, teams }: DraftTable, team: Team): number {
  return content.terms.teamSize - teams[team].length;
}

/** Nothing, once the team is full. */
export function affordable(table: DraftTable, team: Team): string[] {
  if (openPlaces(table, team) === 0) return [];
  return table.market.filter((type) => beastOf(table, type).price <= table.gold[team]);
}

/** The gold that would be missing after this purchase, to fill the team with the cheapest of the rest. */
export function shortfallAfter(table: DraftTable, team: Team, type: string): number {
  const prices = table.market.filter((other) => other !== type).map((other) => beastOf(table, other).price);
  const cheapest = prices.toSorted((one, other) => one - other).slice(0, openPlaces(table, team) - 1);
  const cost = cheapest.reduce((total, price) => total + price, beastOf(table, type).price);
  return Math.max(0, cost - table.gold[team]);
}

/** With only these left in the team. The others are sold for what they cost. */
export function keeping<Some extends DraftTable>(table: Some, team: Team, kept: readonly string[]): Some {
  const { gold, teams } = table;
  const refund = sum(teams[team], (type) => (kept.includes(type) ? 0 : beastOf(table, type).price));
  return { ...table, gold: { ...gold, [team]: gold[team] + refund }, teams: { ...teams, [team]: kept } };
}

/** With one more in the team, and paid for. The market is as it was. */
export function buying<Some extends DraftTable>(table: Some, team: Team, type: string): Some {
  const { gold, teams } = table;
  const left = gold[team] - beastOf(table, type).price;
  return { ...table, gold: { ...gold, [team]: left }, teams: { ...teams, [team]: [...teams[team], type] } };
}
