import { choosing } from '../../arena/draft/commands';
import { affordable, buying, keeping, shortfallAfter } from '../../arena/draft/market';
import { beastOf, type DraftTable, type Series, type Strength, tableOf } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { type Dice, type DiceState, SeededDice } from '../../core/dice';
import { best, combinations } from '../../core/lists';
import { meanEdge } from './edge';
import { lineupMix } from './lineups';
import { lookAhead } from './look-ahead';

/** All that the computer is told: no seed, no sealed lineup, and dice that serve nothing else. */
export interface Question {
  readonly table: DraftTable;
  readonly team: Team;
  readonly strength: Strength;
  readonly dice: DiceState;
}

/** For each phase, the creatures that it chooses. */
type Policy = Record<
  'pick' | 'order' | 'keep',
  (table: DraftTable, team: Team, dice: Dice) => readonly string[]
>;

/** The edge that `normal` wants for each gold piece. */
const THRIFT = 0.12;

/** Those that leave enough to fill the team, or else come nearest to it. */
export function prudent(table: DraftTable, team: Team): string[] {
  const shortfall = (type: string): number => shortfallAfter(table, team, type);
  const choices = affordable(table, team);
  const least = Math.min(...choices.map(shortfall));
  return choices.filter((type) => shortfall(type) === least);
}

/** Against what the rival has, and what it may yet buy. */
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

const POLICIES: Readonly<Record<Strength, Policy>> = {
  easy: {
    pick: (table, team, dice) => [dice.pick(prudent(table, team))],
    order: ({ teams }, team) => teams[team],
    keep: ({ teams, content }, team, dice) => dice.draw(teams[team], content.terms.kept),
  },
  normal: {
    pick: (table, team) => [
      best(prudent(table, team), (type) => promise(table, team, type) - THRIFT * beastOf(table, type).price),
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

/** Undefined unless it is a computer's turn. */
export function questionFor(series: Series): Question | undefined {
  const { seed, turn, players, phase, results, teams } = series;
  const strength = turn && players[turn].kind;
  if (!turn || !strength || strength === 'human') return undefined;
  const { state } = SeededDice.from(
    ['computer', turn, phase, results.length, teams[turn].length, seed].join(),
  );
  return { table: tableOf(series), team: turn, strength, dice: state };
}

export function computerMove({ table, team, strength, dice }: Question): string {
  if (table.phase === 'over') throw new RangeError('The series is over');
  return choosing(table, POLICIES[strength][table.phase](table, team, new SeededDice(dice)));
}
