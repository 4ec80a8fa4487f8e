// What a draft's teams and orders were worth, from the exact odds of every order against every other.

import { fightersOf } from '../../arena/draft/rules';
import { playedMatches, type Series } from '../../arena/draft/series';
import { type Both, both, type Fighter, rivalOf, type Team, type Teams, TEAMS } from '../../arena/species';
import { at, best, permutations, sum } from '../../core/lists';
import { remembered } from '../../core/remembered';
import { Calculator } from '../odds/calculator';
import type { Chances } from '../odds/odds';

/** The effort of one grid. Four against four of the bestiary takes about 0.7. */
const EFFORT = 2;

/** The share of the full effort for a match's tables, and again for its estimates where there is no grid. */
const SHARE = 0.25;

/** Enough for every match of a series, so that its recap solves nothing again. */
const GRIDS_KEPT = 16;

/** Creatures by id, the first to fight first. */
type Order = readonly string[];

/** The chances of two teams in every pair of orders: a row for each of A's, and a column for each of B's. */
interface Grid {
  readonly orders: Both<readonly string[]>;
  readonly cells: readonly (readonly Chances[])[];
}

/** One side's lineup in hindsight: its chance against the one that the rival really chose, and that of other orders. */
export interface OrderReview {
  readonly chance: number;
  readonly bestChance: number;
  readonly worstChance: number;
  readonly bestOrder: Order;
  /** The mean chance over all orders of both sides: what the purchases were worth before anyone guessed. */
  readonly teamChance: number;
  readonly exact: boolean;
}

/** How one order fares over all that the rival could choose. */
export interface OrderOutlook {
  readonly order: Order;
  readonly meanChance: number;
  readonly worst: Answer;
  readonly best: Answer;
  /** Against the rival's team in the order that it was given in. */
  readonly asGiven: Answer;
}

/** An order that the rival could choose, and the chance against it. */
interface Answer {
  readonly rival: Order;
  readonly chance: number;
}

/** What did most for the winner of a match. */
export type WinCause = 'team' | 'order' | 'even' | 'upset';

/** Within this of each other, two chances make an even match. */
const EVEN = 0.1;

/** An even match is put down to the orders if they made up this much of a gap between the teams. */
const RESCUE = 0.3;

function ordersOf(team: readonly Fighter[]): Order[] {
  return permutations(team.map(({ species }) => species.id));
}

/** The key is the JSON of the teams, in an order of its own so that lining up and looking back share one grid. */
const gridFor = remembered((key: string): Grid | null => {
  const teams = JSON.parse(key) as Teams;
  const [ordersOfA, ordersOfB] = [permutations(teams.a), permutations(teams.b)];
  const calculator = new Calculator(teams, SHARE);
  if (!calculator.canSolve(teams, EFFORT / (ordersOfA.length * ordersOfB.length))) return null;
  const solver = calculator.solver();
  return {
    orders: both((team) => ordersOf(teams[team]).map((order) => order.join())),
    cells: ordersOfA.map((a) => ordersOfB.map((b) => solver.solve({ a, b }))),
  };
}, GRIDS_KEPT);

function gridOf(teams: Teams): Grid | null {
  const byId = ({ species: one }: Fighter, { species: other }: Fighter): number =>
    one.id < other.id ? -1 : 1;
  return gridFor(JSON.stringify(both((team) => teams[team].toSorted(byId))));
}

/** Each order of one team, the given one first. Null where the creatures are beyond the solver, as the bestiary's never are. */
export function weighOrders({ teams, team }: { teams: Teams; team: Team }): OrderOutlook[] | null {
  const grid = gridOf(teams);
  return grid && outlooksOn(grid, teams, team);
}

function outlooksOn({ orders, cells }: Grid, teams: Teams, team: Team): OrderOutlook[] {
  const placed = both((side) =>
    ordersOf(teams[side]).map((order) => ({ order, place: orders[side].indexOf(order.join()) })),
  );
  return placed[team].map(({ order, place: own }) => {
    const answers = placed[rivalOf(team)].map(({ order: rival, place }) => ({
      rival,
      chance: team === 'a' ? cells[own]![place]!.a : cells[place]![own]!.b,
    }));
    return {
      order,
      meanChance: sum(answers, ({ chance }) => chance) / answers.length,
      worst: best(answers, ({ chance }) => -chance),
      best: best(answers, ({ chance }) => chance),
      asGiven: at(answers, 0),
    };
  });
}

export function outlookFor(outlooks: readonly OrderOutlook[], order: Order): OrderOutlook {
  return at(
    outlooks,
    outlooks.findIndex((outlook) => outlook.order.join() === order.join()),
  );
}

export function teamChanceFrom(outlooks: readonly OrderOutlook[]): number {
  return sum(outlooks, ({ meanChance }) => meanChance) / outlooks.length;
}

export type MatchReview = Both<OrderReview>;

/** `lineups` are the teams in the orders that were played. Without a grid the review is an estimate, as in a league. */
export function reviewOrders(lineups: Teams): MatchReview {
  const grid = gridOf(lineups);
  return both((team) => {
    const outlooks = grid && outlooksOn(grid, lineups, team);
    const tried =
      outlooks?.map(({ order, asGiven }) => ({ order, chance: asGiven.chance })) ??
      estimateOrders(lineups, team);
    const top = best(tried, ({ chance }) => chance);
    return {
      chance: at(tried, 0).chance,
      bestChance: top.chance,
      worstChance: Math.min(...tried.map(({ chance }) => chance)),
      bestOrder: top.order,
      // A mean over one side's orders depends little on the other's, so an estimate can do with the one played.
      teamChance: outlooks ? teamChanceFrom(outlooks) : sum(tried, ({ chance }) => chance) / tried.length,
      exact: grid !== null,
    };
  });
}

/** Each order of one team against the other as it was given. */
function estimateOrders(teams: Teams, team: Team): { order: Order; chance: number }[] {
  const [calculator, lineups] = [new Calculator(teams, SHARE), permutations(teams[team])];
  const effort = SHARE / (TEAMS.length * lineups.length);
  return lineups.map((lineup) => ({
    order: lineup.map(({ species }) => species.id),
    chance: calculator.estimate({ ...teams, [team]: lineup }, 'review', effort)[team],
  }));
}

/** A review for each of the `playedMatches`. */
export function reviewSeries(series: Series): MatchReview[] {
  return playedMatches(series).map(({ lineups }) => reviewOrders(fightersOf(series, lineups)));
}

/** Tells a bad team from a bad guess, and both from bad luck. */
export function causeOfWin(review: MatchReview, winner: Team): WinCause {
  const [own, rival] = [review[winner], review[rivalOf(winner)]];
  const [lead, teamLead] = [own.chance - rival.chance, own.teamChance - rival.teamChance];
  const guess = lead - teamLead;
  if (lead <= -EVEN) return 'upset';
  if (lead < EVEN && guess < RESCUE) return 'even';
  return teamLead >= guess ? 'team' : 'order';
}
