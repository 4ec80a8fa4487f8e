import type { BotSummary } from '../analysis/bots/play';
import type { Advice } from '../analysis/odds/advise';
import { type Chances, marginOf, type Odds } from '../analysis/odds/odds';
import type { Matchup, Team, TeamNames } from '../arena/species';
import type { Verdict } from '../arena/tournament';
import { at } from '../core/lists';
import { describeFighter, teamName } from './arena/rounds';
import { counted, percent, withCommas } from './words';

const ALL_BUT_CERTAIN = 1 - 1e-9;

/** The chance of one result, which is 100% only if neither of the others can happen. */
export function chanceText(chances: Chances, result: Verdict, decimals: number = 2): string {
  const isOpen = (['a', 'b', 'draw'] as const).some((other) => other !== result && chances[other] > 0);
  return percent(Math.min(chances[result], isOpen ? ALL_BUT_CERTAIN : 1), decimals);
}

/** A chance for a table: short, and marked if it is an estimate. */
export function roughChance(odds: Odds, result: Verdict, decimals: number = 0): string {
  const chance = chanceText(odds, result, decimals);
  return odds.exact ? chance : chance.replace(/^[<>]?/, '~');
}

export function describeOdds(odds: Odds, names?: TeamNames): string {
  return `${names ? `Chances: ${names.a}` : 'Team A wins'} ${chanceText(odds, 'a')}, ${teamName('b', names)} ${chanceText(odds, 'b')}, draw ${chanceText(odds, 'draw')}.`;
}

export function describeDuel(name: string, rival: string, odds: Odds): string {
  return `${name} beats ${rival} ${chanceText(odds, 'a')} of the time, loses ${chanceText(odds, 'b')} and ties ${chanceText(odds, 'draw')}.`;
}

export function describeMethod(odds: Odds): string {
  if (odds.exact) return 'Exact.';
  return `An estimate from ${counted(odds.games, 'tournament')}, with a 95% margin of ${percent(odds.margin, 2)}.`;
}

export function describeAdvice({ odds, given, exhaustive }: Advice, team: Team): string {
  const gain = (odds[team] - given[team]) * 100;
  const found = exhaustive ? 'The best of all orders' : 'The best order that a search found';
  if (gain <= 0) return `${found} is the one given.`;
  if (gain < 0.005) return `${found} makes next to no difference: it gains less than 0.01 points.`;
  const doubt =
    !odds.exact && gain <= marginOf(odds[team], odds.games) * 100 ? ', which is within the margin' : '';
  return `${found}: ${gain.toFixed(2)} points better than the ${chanceText(given, team)} given${doubt}.`;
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

/** The advice, the order itself, and the odds with it. */
export function describeBestOrder(advice: Advice, { teams, names }: Matchup, team: Team): string[] {
  const { odds, order } = advice;
  const lineup = order.map((place, index) => `${index + 1}. ${describeFighter(at(teams[team], place))}`);
  return [describeAdvice(advice, team), ...lineup, `${describeOdds(odds, names)} ${describeMethod(odds)}`];
}
