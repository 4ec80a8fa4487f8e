import { affordable, buying, commandChoosing, keeping, shortfallAfter } from '../../arena/draft/choices';
import {
  chanceOf,
  type ComputerLevel,
  type DraftTable,
  listingOf,
  type Series,
  tableOf,
} from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { type Dice, type DiceState, SeededDice } from '../../core/dice';
import { at, best, combinations, permutations, sum, times } from '../../core/lists';
import { lookAhead } from './look-ahead';

/** All that the computer is told: no seed, no sealed lineup, and dice that serve nothing else. */
interface ComputerView {
  readonly table: DraftTable;
  readonly team: Team;
  readonly level: ComputerLevel;
  readonly dice: DiceState;
}

/** For each phase, the creatures that the computer chooses. */
type Policy = Record<
  'pick' | 'order' | 'keep',
  (table: DraftTable, team: Team, dice: Dice) => readonly string[]
>;

/** The edge that `normal` wants for each gold piece. */
const THRIFT = 0.12;

/** The purchases that leave enough to fill the team, or else come nearest to it. */
export function prudent(table: DraftTable, team: Team): string[] {
  const shortfall = (type: string): number => shortfallAfter(table, team, type);
  const choices = affordable(table, team);
  const least = Math.min(...choices.map(shortfall));
  return choices.filter((type) => shortfall(type) === least);
}

/** A creature's mean edge over what the rival has, and what it may yet buy. */
function promise(table: DraftTable, team: Team, type: string): number {
  return meanEdge(table, type, [...table.teams[rivalOf(team)], ...table.market]);
}

function mostPromising(table: DraftTable, team: Team): string[] {
  const ranked = table.teams[team].toSorted(
    (one, other) => promise(table, team, other) - promise(table, team, one),
  );
  return ranked.slice(0, table.content.terms.kept);
}

function bestPurchase(table: DraftTable, team: Team): string {
  const outlook = lookAhead(table);
  return best(affordable(table, team), (type) => -outlook(buying(table, team, type), rivalOf(team)));
}

/** A rival that has yet to choose is expected to keep its most promising. */
function bestKept(table: DraftTable, team: Team): string[] {
  const [outlook, rival, { opener }] = [lookAhead(table), rivalOf(team), table];
  const expected = keeping(table, rival, mostPromising(table, rival));
  return best(
    combinations(table.teams[team], table.content.terms.kept),
    (kept) => (opener === team ? 1 : -1) * outlook(keeping(expected, team, kept), opener),
  );
}

const POLICIES: Readonly<Record<ComputerLevel, Policy>> = {
  easy: {
    pick: (table, team, dice) => [dice.pick(prudent(table, team))],
    order: ({ teams }, team) => teams[team],
    keep: ({ teams, content }, team, dice) => dice.draw(teams[team], content.terms.kept),
  },
  normal: {
    pick: (table, team) => [
      best(
        prudent(table, team),
        (type) => promise(table, team, type) - THRIFT * listingOf(table, type).price,
      ),
    ],
    order: ({ teams }, team, dice) => dice.draw(teams[team], Infinity),
    keep: mostPromising,
  },
  hard: {
    pick: (table, team) => [bestPurchase(table, team)],
    order: (table, team, dice) => dice.pick(lineupMix(table, team)),
    keep: bestKept,
  },
};

/** What the computer knows for its move; undefined unless the turn is a computer's. */
export function computerViewOf(series: Series): ComputerView | undefined {
  const { seed, turn, players, phase, results, teams } = series;
  const level = turn && players[turn].kind;
  if (!turn || !level || level === 'human') return undefined;
  const { state } = SeededDice.from(
    ['computer', turn, phase, results.length, teams[turn].length, seed].join(),
  );
  return { table: tableOf(series), team: turn, level, dice: state };
}

export function computerMove({ table, team, level, dice }: ComputerView): string {
  if (table.phase === 'over') throw new RangeError('The series is over');
  return commandChoosing(table, POLICIES[level][table.phase](table, team, new SeededDice(dice)));
}

/** From -1 to 1: how much more often one wins their duel than the other. An empty place always loses. */
function edgeOf(table: DraftTable, type: string | undefined, rival: string | undefined): number {
  if (type === undefined || rival === undefined)
    return Number(rival === undefined) - Number(type === undefined);
  return chanceOf(table, type, rival) - chanceOf(table, rival, type);
}

function meanEdge(table: DraftTable, type: string, rivals: readonly string[]): number {
  return sum(rivals, (rival) => edgeOf(table, type, rival)) / rivals.length;
}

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
