import type { DraftTable } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { at, best, permutations, sum, times } from '../../core/lists';
import { edgeOf } from './edge';

const ROUNDS = 200;
/** How often the rival is expected to leave its team in the order of buying. */
const LAZINESS = 0.25;

/**
 * Lineups to draw one from, each as often as it should be played. Both sides are imagined to answer each other's
 * lineups so far, over and over, which tends to a mix that a rival can hardly exploit even by knowing it.
 */
export function lineupMix(table: DraftTable, team: Team): string[][] {
  const [own, rivals] = [permutations(table.teams[team]), permutations(table.teams[rivalOf(team)])];
  // Only the first duels are certain to happen, so a pair of lineups is judged by them.
  const payoffs = own.map((lineup) =>
    rivals.map((rival) => sum([...lineup.entries()], ([place, type]) => edgeOf(table, type, rival[place]))),
  );
  const rows = payoffs.map((payoff, index) => ({ lineup: at(own, index), payoff, total: 0 }));
  const columns = rivals.map((_, index) => ({ index, total: 0 }));
  return times(ROUNDS, () => {
    const answer = best(columns, ({ total }) => -total).index;
    for (const row of rows)
      row.total += LAZINESS * at(row.payoff, 0) + (1 - LAZINESS) * at(row.payoff, answer);
    const { lineup, payoff } = best(rows, ({ total }) => total);
    for (const column of columns) column.total += at(payoff, column.index);
    return lineup;
  });
}
