import type { Team } from '../../arena/species';
import { SeededDice } from '../../core/dice';
import { at, best } from '../../core/lists';
import { Calculator } from './calculator';
import { type Lineups, mirrored, NOISE, type Odds, type Progress } from './odds';

/** The effort of solving 5 against 5 in all 120 orders is about 0.8. */
const EXHAUSTIVE_EFFORT = 2;
const MOST_ORDERS = 720;
const TRIALS = 200;
const SEED = 'advise';

export interface Advice {
  /** Places in the team as it was given, in the best order found. */
  readonly order: readonly number[];
  readonly odds: Odds;
  readonly given: Odds;
  /** Whether every order was solved, so that none can be better. */
  readonly exhaustive: boolean;
}

type Order = readonly number[];

/** The best order for one team, against the other as it was given. */
export function advise(lineups: Lineups, progress?: Progress, team: Team = 'a'): Advice {
  if (team === 'a') return adviseA(lineups, progress);
  const advice = adviseA({ a: lineups.b, b: lineups.a }, progress);
  return { ...advice, odds: mirrored(advice.odds), given: mirrored(advice.given) };
}

function adviseA(lineups: Lineups, progress?: Progress): Advice {
  const calculator = new Calculator(lineups);
  const arranged = (order: Order): Lineups => ({
    a: order.map((place) => at(lineups.a, place)),
    b: lineups.b,
  });
  const types = lineups.a.map(({ species }) => species.id);
  const orders = distinctOrders(types);
  const asGiven = [...types.keys()];

  if (orders && calculator.canSolve(lineups, Math.min(1, EXHAUSTIVE_EFFORT / orders.length))) {
    const solver = calculator.solver();
    const solved = orders.map((order, index) => {
      progress?.(index / orders.length);
      return { order, odds: { ...solver.solve(arranged(order)), exact: true } as const };
    });
    // The given order comes first.
    const winner = best(solved, ({ order, odds }) => odds.a + (order === orders[0] ? NOISE : 0));
    return { ...winner, given: at(solved, 0).odds, exhaustive: true };
  }

  const given = calculator.odds(lineups, SEED);
  // An estimate from a handful of games can't tell one order from another.
  const isCostly = !given.exact && given.games < TRIALS;
  if (orders?.length === 1 || isCostly)
    return { order: asGiven, odds: given, given, exhaustive: orders?.length === 1 && given.exact };
  const score = (candidate: Order): number => calculator.estimate(arranged(candidate), SEED, 1.5 / TRIALS).a;
  const order = climb(asGiven, score, types, progress);
  const odds = calculator.odds(arranged(order), SEED);
  return odds.a > given.a + NOISE
    ? { order, odds, given, exhaustive: false }
    : { order: asGiven, odds: given, given, exhaustive: false };
}

/** Swaps two fighters of different types at a time, and keeps each swap that helps. */
function climb(
  start: Order,
  score: (order: Order) => number,
  types: readonly string[],
  progress?: Progress,
): Order {
  const dice = SeededDice.from(SEED);
  let [order, highest] = [start, score(start)];
  for (let trial = 0; trial < TRIALS; trial++) {
    progress?.(trial / TRIALS);
    const one = dice.pick(start);
    const typeAt = (place: number): string => at(types, at(order, place));
    const other = dice.pick(start.filter((place) => typeAt(place) !== typeAt(one)));
    const swapped = order.with(one, at(order, other)).with(other, at(order, one));
    const value = score(swapped);
    if (value > highest) [order, highest] = [swapped, value];
  }
  return order;
}

/** The orders that differ in their sequence of types, the given one first; undefined if there are too many. */
function distinctOrders(types: readonly string[]): Order[] | undefined {
  const orders: Order[] = [];
  const extend = (order: Order, left: Order): void => {
    if (left.length === 0) orders.push(order);
    const tried = new Set<string>();
    for (const place of left) {
      if (orders.length > MOST_ORDERS || tried.has(at(types, place))) continue;
      tried.add(at(types, place));
      extend(
        [...order, place],
        left.filter((other) => other !== place),
      );
    }
  };
  extend([], [...types.keys()]);
  return orders.length > MOST_ORDERS ? undefined : orders;
}
