import type { BotSummary } from '../analysis/bots/summary';
import type { Advice } from '../analysis/odds/advise';
import type { Odds } from '../analysis/odds/odds';
import type { Species } from '../arena/species';
import { at } from '../core/lists';
import { counted, percent, withCommas } from './words';

export function describeOdds(odds: Odds): string {
  return `Team A wins ${percent(odds.a, 2)}, Team B ${percent(odds.b, 2)}, draw ${percent(odds.draw, 2)}.`;
}

export function describeMethod(odds: Odds): string {
  if (odds.exact) return 'Exact.';
  return `An estimate from ${counted(odds.games, 'tournament')}, with a 95% margin of ${percent(odds.margin, 2)}.`;
}

export function describeAdvice({ odds, given, exhaustive }: Advice): string {
  const gain = (odds.a - given.a) * 100;
  const found = exhaustive ? 'The best of all orders' : 'The best order that a search found';
  if (gain <= 0) return `${found} is the one given.`;
  return `${found}: ${gain.toFixed(2)} points better than the ${percent(given.a, 2)} given.`;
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
      ...row.map((duel) => `${duel.exact ? '' : '~'}${percent(duel.a, 2)}`),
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
