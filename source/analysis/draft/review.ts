import { both, type Both, type Teams } from '../../arena/species';
import { at, best, permutations } from '../../core/lists';
import { Calculator } from '../odds/calculator';
import type { Chances } from '../odds/odds';

/** One side's lineup in hindsight: its chance against the one that the rival really chose, and that of other orders. */
export interface OrderReview {
  readonly chance: number;
  readonly bestChance: number;
  readonly worstChance: number;
  readonly bestOrder: readonly string[];
  readonly exact: boolean;
}

/** The share of the full effort that one match gets, for its tables and again for all its orders. */
const EFFORT = 0.25;

/** Exact for the bestiary. Creatures that would take too long get an estimate, as in a league. */
export function reviewOrders(teams: Teams): Both<OrderReview> {
  const calculator = new Calculator(teams, EFFORT);
  const lineups = both((team) => permutations(teams[team]));
  const effort = EFFORT / (lineups.a.length + lineups.b.length);
  const solver = calculator.canSolve(teams, effort) && calculator.solver();
  const chancesOf = (sides: Teams): Chances =>
    solver ? solver.solve(sides) : calculator.estimate(sides, 'review', effort);
  return both((team) => {
    const orders = lineups[team].map((lineup) => ({
      lineup,
      chance: chancesOf({ ...teams, [team]: lineup })[team],
    }));
    const top = best(orders, ({ chance }) => chance);
    return {
      chance: at(orders, 0).chance,
      bestChance: top.chance,
      worstChance: Math.min(...orders.map(({ chance }) => chance)),
      bestOrder: top.lineup.map(({ species }) => species.id),
      exact: solver !== false,
    };
  });
}
