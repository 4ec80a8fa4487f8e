import type { BotSummary } from '../analysis/bots/summary';
import type { Advice } from '../analysis/odds/advise';
import type { Chances, Odds } from '../analysis/odds/odds';
import type { Species, TeamNames } from '../arena/species';
import type { Verdict } from '../arena/tournament';
import { at } from '../core/lists';
import { teamName } from './arena/rounds';
import { counted, percent, withCommas } from './words';

const ALL_BUT_CERTAIN = 1 - 1e-9;

/** The chance of one result, which is 100% only if neither of the others can happen. */
export function chanceText(chances: Chances, result: Verdict, decimals: number = 2): string {
  const isOpen = (['a', 'b', 'draw'] as const).some((other) => other !== result && chances[other] > 0);
  return percent(Math.min(chances[result], isOpen ? ALL_BUT_CERTAIN : 1), decimals);
}

export function describeOdds(odds: Odds, names?: TeamNames): string {
  return `${teamName('a', names)} wins ${chanceText(odds, 'a')}, ${teamName('b', names)} ${chanceText(odds, 'b')}, draw ${chanceText(odds, 'draw')}.`;
}

export function describeDuel(name: string, rival: string, odds: Odds): string {
  return `${name} beats ${rival} ${chanceText(odds, 'a')} of the time, loses ${chanceText(odds, 'b')} and ties ${chanceText(odds, 'draw')}.`;
}

export function describeMethod(odds: Odds): string {
  if (odds.exact) return 'Exact.';
  return `An estimate from ${counted(odds.games, 'tournament')}, with a 95% margin of ${percent(odds.margin, 2)}.`;
}

export function describeAdvice({ odds, given, exhaustive }: Advice): string {
  const gain = (odds.a - given.a) * 100;
  const found = exhaustive ? 'The best of all orders' : 'The best order that a search found';
  if (gain <= 0) return `${found} is the one given.`;
  if (gain < 0.005) return `${found} makes next to no difference: it gains less than 0.01 points.`;
  const doubt = !odds.exact && gain <= odds.margin * 100 ? ', which is within the margin' : '';
  return `${found}: ${gain.toFixed(2)} points better than the ${chanceText(given, 'a')} given${doubt}.`;
}

export function describeBots({ games, wins, medianActions, deathsByLevel }: BotSummary): string[] {
  const deaths = Object.entries(deathsByLevel).map(
    ([level, count]) => `${withCommas(count)} on level ${level}`,
  );
  return [
    `Won ${withCommas(wins)} of ${counted(games, 'game')} (${percent(wins / games, 1)}), with a median of ${medianActions} actions.`,
    ...(deaths.length > 0 ? [`Deaths: ${deaths.join(', ')}.`] : []),
  ];
}

export function describeDuels(species: readonly Species[], duels: readonly Odds[][]): string[] {
  const rows = [
    ['', ...species.map(({ name }) => name)],
    ...duels.map((row, index) => [
      at(species, index).name,
      ...row.map((duel) => `${duel.exact ? '' : '~'}${chanceText(duel, 'a')}`),
    ]),
  ];
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((cells) => at(cells, column).length)));
  const margin = Math.max(...duels.flat().map((duel) => (duel.exact ? 0 : duel.margin)));
  return [
    "The chance that the row's creature beats the column's in one duel. What two rivals leave of 100% is a tie.",
    ...rows.map((cells) =>
      cells.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](at(widths, column))).join('  '),
    ),
    margin > 0 ? `~ marks an estimate, with a 95% margin of up to ${percent(margin, 2)}.` : 'Exact.',
  ];
}
