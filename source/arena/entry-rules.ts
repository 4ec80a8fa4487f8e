import { sum } from '../core/lists';
import type { Species, Squad } from './species';

/** What a league allows each team. A rule that is missing does not hold. */
export interface EntryRules {
  /** The most fighters. */
  readonly size?: number;
  /** The most that they may cost. */
  readonly budget?: number;
}

export interface EntryCheck extends Squad {
  /** What each fighter costs, and what all do. */
  readonly costs: readonly number[];
  readonly cost: number;
  readonly broken: readonly (keyof EntryRules)[];
}

export function checkEntry(
  squad: Squad,
  rules: EntryRules,
  costOf: (species: Species) => number,
): EntryCheck {
  const costs = squad.entries.map(({ species }) => costOf(species));
  const used = { size: costs.length, budget: sum(costs, (cost) => cost) };
  const broken = (['size', 'budget'] as const).filter((rule) => used[rule] > (rules[rule] ?? Infinity));
  return { ...squad, costs, cost: used.budget, broken };
}
