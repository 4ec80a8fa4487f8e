import type { Both, Condition, Species } from '../../arena/species';

/** A fighter as the odds see it. Without a condition, it is fresh. */
export interface CreatureState {
  readonly species: Species;
  readonly condition?: Condition;
}

export type Lineups = Both<readonly CreatureState[]>;

export interface Chances {
  readonly a: number;
  readonly b: number;
  readonly draw: number;
}

interface Estimate extends Chances {
  readonly exact: false;
  readonly games: number;
  /** Half the 95% interval of `a`. */
  readonly margin: number;
}

export type Odds = (Chances & { readonly exact: true }) | Estimate;

/** Counts of won, lost and drawn tournaments. */
export type Tally = Chances;

/** A listener that is told the fraction of the work that is done. */
export type Progress = (done: number) => void;

const Z_95 = 1.959964;

/** Long sums that differ by less than this are equal: the rest is floating-point rounding. */
export const NOISE = 1e-12;

/** A sum that is a round number but for noise, as that number, so that 6 reads as 6. Any other is left as it is. */
export function withoutNoise(total: number): number {
  const round = Number(total.toPrecision(6));
  return Math.abs(total - round) < NOISE * total ? round : total;
}

export function addTallies(one: Tally, other: Tally): Tally {
  return { a: one.a + other.a, b: one.b + other.b, draw: one.draw + other.draw };
}

/** The odds of the same match with the sides swapped. */
export function mirrored(odds: Odds): Odds {
  const swapped = { ...odds, a: odds.b, b: odds.a };
  return swapped.exact ? swapped : { ...swapped, margin: marginOf(swapped.a, swapped.games) };
}

export function estimateFrom(tally: Tally): Estimate {
  const games = tally.a + tally.b + tally.draw;
  const a = tally.a / games;
  return { a, b: tally.b / games, draw: tally.draw / games, exact: false, games, margin: marginOf(a, games) };
}

/** Wilson's margin, which unlike the textbook one is not zero when one side wins every game. */
export function marginOf(chance: number, games: number): number {
  return (Z_95 * Math.sqrt(games * chance * (1 - chance) + Z_95 ** 2 / 4)) / (games + Z_95 ** 2);
}
