import type { Season } from '../../analysis/odds/forecast';
import { matchupOf } from '../../arena/league/league';
import { deciderBetween } from '../../arena/league/standings';
import { rivalOf } from '../../arena/species';
import { at, best } from '../../core/lists';
import { roughChance } from '../odds';
import { counted } from '../words';
import { expectedText, type TableRow } from './table';

export const LEAGUE_RULES =
  'Each team meets each other once, in an ordinary tournament. A win is 2 points and a draw 1.';

export const LEAGUE_IDEA = 'Each match is a tournament, and the table shows who beats their odds.';

/** How to read the table. Each line fits the smallest screen. */
export const TABLE_NOTES = [
  'Ties go by the points between the level teams, then Diff, then entry order.',
  "Diff: fighters left, less rivals'. Odds: points expected. Luck: Pts - Odds.",
];

const DECIDERS = {
  points: '',
  headToHead: 'by the matches between the level teams',
  difference: 'by fighters left',
};

/** Less luck than this is shown as none. */
const SOME_LUCK = 0.05;

export function describeMatch({ squads, fixtures, results }: Season, index: number): string {
  const { names } = matchupOf(squads, at(fixtures, index));
  const { winner, left } = at(results, index);
  if (winner === 'draw') return `${names.a} drew with ${names.b}.`;
  return `${names[winner]} beat ${names[rivalOf(winner)]}, with ${counted(left[winner], 'fighter')} left.`;
}

export function describeStanding({ name, points, expected, won, drawn, lost }: TableRow): string {
  return `${name}: ${counted(points, 'point')}, for ${expectedText(expected)} expected. Won ${won}, drew ${drawn}, lost ${lost}.`;
}

export function describeWinner(table: readonly TableRow[]): string {
  const [first, second] = [at(table, 0), at(table, 1)];
  const decider = deciderBetween(first, second);
  const how = decider ? DECIDERS[decider] : 'only by the order of entry';
  return `${first.name} won the league with ${counted(first.points, 'point')}${how && `, ahead of ${second.name} ${how}`}.`;
}

/** Who beat their odds by most, who fell furthest short, and the least likely win. */
export function describeLuck(season: Season, table: readonly TableRow[]): string[] {
  const [luckiest, unluckiest] = [best(table, ({ luck }) => luck), best(table, ({ luck }) => -luck)];
  if (luckiest.luck < SOME_LUCK) return ['Every team did as its odds said.'];
  const against = ({ name, points, expected }: TableRow): string =>
    `${name}, with ${counted(points, 'point')} for ${expectedText(expected)} expected.`;
  return [
    `Beat their odds most: ${against(luckiest)}`,
    `Fell furthest short: ${against(unluckiest)}`,
    ...describeUpset(season),
  ];
}

function describeUpset({ squads, fixtures, results, odds }: Season): string[] {
  const upsets = results.flatMap(({ winner }, index) => {
    const chances = at(odds, index);
    return winner !== 'draw' && chances[winner] < chances[rivalOf(winner)] ? { winner, index, chances } : [];
  });
  if (upsets.length === 0) return [];
  const { winner, index, chances } = best(upsets, (upset) => -upset.chances[upset.winner]);
  const { names } = matchupOf(squads, at(fixtures, index));
  return [
    `Biggest upset: ${names[winner]} beat ${names[rivalOf(winner)]}, from a chance of ${roughChance(chances, winner)}.`,
  ];
}

/** The favourite first. */
export function describeOutlook(outlook: readonly Pick<TableRow, 'name' | 'expected'>[]): string[] {
  const teams = outlook
    .toSorted((one, other) => other.expected.points - one.expected.points)
    .map(({ name, expected }) => `${name} can expect ${expectedText(expected)} points.`);
  return [...teams, describeExactness(outlook)];
}

export function describeExactness(table: readonly Pick<TableRow, 'expected'>[]): string {
  if (table.every(({ expected }) => expected.exact)) return 'The odds are exact.';
  const margin = Math.max(0.01, ...table.map(({ expected }) => expected.margin));
  return `~ marks an estimate, with a 95% margin of about ${margin.toFixed(2)} points at most.`;
}
