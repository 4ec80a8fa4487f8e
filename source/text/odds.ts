import type { BotSummary } from '../analysis/bots/summary';
import type { Advice } from '../analysis/odds/advise';
import type { Odds } from '../analysis/odds/odds';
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
