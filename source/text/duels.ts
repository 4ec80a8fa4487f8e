import { meansOf } from '../analysis/odds/duel-grid';
import { type Odds, withoutNoise } from '../analysis/odds/odds';
import type { Costs } from '../analysis/odds/cost';
import { STANDARD_SPECIES } from '../arena/creature';
import type { Species } from '../arena/species';
import { at } from '../core/lists';
import type { CsvValue } from './csv';
import { chanceText } from './odds';
import { aligned, listed, percent } from './words';

/** One creature's row of the duel table. */
export interface DuelRow {
  readonly species: Species;
  /** The creature's column, in every row's `duels`. */
  readonly place: number;
  readonly duels: readonly Odds[];
  readonly mean: number;
  readonly price: number;
  readonly cost: number;
}

export const MEAN_AND_PRICE =
  "Mean is its mean chance to beat the others shown, and Price its place on the bestiary's scale of 1 to 10. A monster costs more than its price.";

export function duelRows(
  species: readonly Species[],
  grid: readonly Odds[][],
  { prices, costs }: Costs,
): DuelRow[] {
  return meansOf(grid).map((mean, place) => ({
    species: at(species, place),
    place,
    duels: at(grid, place),
    mean: withoutNoise(mean),
    price: at(prices, place),
    cost: at(costs, place),
  }));
}

export function rankedByMean(rows: readonly DuelRow[]): DuelRow[] {
  return rows.toSorted((one, other) => other.mean - one.mean);
}

function isExact({ duels }: DuelRow): boolean {
  return duels.every(({ exact }) => exact);
}

export function meanText(row: DuelRow): string {
  return `${isExact(row) ? '' : '~'}${percent(row.mean)}`;
}

export function priceText({ price, cost }: DuelRow): string {
  return cost === price ? String(price) : `${price} (cost ${cost})`;
}

export function duelSheet(rows: readonly DuelRow[], columns: readonly DuelRow[] = rows): CsvValue[][] {
  return [
    ['type', ...columns.map(({ species }) => species.name), 'mean', 'price', 'exact'],
    ...rows.map((row) => [
      row.species.name,
      ...columns.map(({ place }) => withoutNoise(at(row.duels, place).a)),
      row.mean,
      row.price,
      isExact(row),
    ]),
  ];
}

function rankingTable(rows: readonly DuelRow[]): string[] {
  const cells = rankedByMean(rows).map((row, rank) => [
    `${rank + 1}. ${row.species.name}`,
    meanText(row),
    priceText(row),
  ]);
  return ['', ...aligned([['', 'Mean', 'Price'], ...cells]), MEAN_AND_PRICE];
}

function duelTable(rows: readonly DuelRow[]): string[] {
  const cells = rows.map(({ species, duels }) => [species.name, ...duels.map(duelText)]);
  return [
    "The chance that the row's creature beats the column's in one duel. What two rivals leave of 100% is a tie.",
    ...aligned([['', ...rows.map(({ species }) => species.name)], ...cells]),
    describeMargin(rows),
  ];
}

export function describeRanking(rows: readonly DuelRow[]): string[] {
  return rankedByMean(rows).map(
    (row, rank) =>
      `${rank + 1}. ${row.species.name} wins ${meanText(row)} of its duels. Price ${priceText(row)}.`,
  );
}

/** One creature against each, its easiest rival first. */
export function describeDuelsOf({ species, duels }: DuelRow, rows: readonly DuelRow[]): string {
  const rivals = rows
    .map((rival) => ({
      name: rival.species === species ? 'its own kind' : rival.species.name,
      duel: at(duels, rival.place),
    }))
    .sort((one, other) => other.duel.a - one.duel.a);
  const chances = rivals.map(
    ({ name, duel }, index) => `${name} ${duelText(duel)}${index === 0 ? ' of the time' : ''}`,
  );
  return `${species.name} beats ${listed(chances)}.`;
}

export function describeMargin(rows: readonly DuelRow[]): string {
  const margin = Math.max(
    ...rows.flatMap(({ duels }) => duels.map((duel) => (duel.exact ? 0 : duel.margin))),
  );
  return margin > 0 ? `~ marks an estimate, with a 95% margin of up to ${percent(margin, 2)}.` : 'Exact.';
}

function duelText(duel: Odds): string {
  return `${duel.exact ? '' : '~'}${chanceText(duel, 'a')}`;
}

/** The whole table, as sentences for a listener or as a grid. With more than the five, a ranking follows. */
export function describeDuels(rows: readonly DuelRow[], inSentences: boolean): string[] {
  const isRanked = rows.length > STANDARD_SPECIES.length;
  if (!inSentences) return [...duelTable(rows), ...(isRanked ? rankingTable(rows) : [])];
  return [
    ...rows.map((row) => describeDuelsOf(row, rows)),
    describeMargin(rows),
    ...(isRanked ? describeRanking(rows) : []),
  ];
}
