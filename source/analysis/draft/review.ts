import { both, type Both, type Teams } from '../../arena/species';
import { at, best, permutations } from '../../core/lists';
import { Calculator } from '../odds/calculator';

/** One side's lineup in hindsight: its chance against the one that the rival really chose, and that of other orders. */
export interface OrderReview {
  readonly chance: number;
  readonly bestChance: number;
  readonly worstChance: number;
  readonly bestOrder: readonly string[];
}

/** Exact: a draft's teams are small, and the solver can follow all of the bestiary. */
export function reviewOrders(teams: Teams): Both<OrderReview> {
  const solver = new Calculator(teams).solver();
  return both((team) => {
    const orders = permutations(teams[team]).map((lineup) => ({
      lineup,
      chance: solver.solve({ ...teams, [team]: lineup })[team],
    }));
    const top = best(orders, ({ chance }) => chance);
    return {
      chance: at(orders, 0).chance,
      bestChance: top.chance,
      worstChance: Math.min(...orders.map(({ chance }) => chance)),
      bestOrder: top.lineup.map(({ species }) => species.id),
    };
  });
}
