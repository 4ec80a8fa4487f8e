// The figures of a report, and its Markdown tables.

import { sum } from '../../source/core/lists';
import type { Played } from './trial';

export function mean<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return sum(items, value) / items.length;
}

export function winRate(games: readonly Played[]): number {
  return mean(games, ({ won }) => Number(won));
}

export function floorsBeaten({ won, level, lastFloor = level }: Played): number {
  return Math.min(won ? level : level - 1, lastFloor);
}

/** The mean, and how far it may be off either way, at 95% confidence. */
export function withMargin(values: readonly number[]): string {
  const middle = mean(values, Number);
  const variance = sum(values, (value) => (value - middle) ** 2) / (values.length - 1);
  return `${middle.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '-'));
}
