// The draft's review: of an order before the match, of a match after it, and of the whole series.

import {
  causeOfWin,
  type MatchReview,
  type OrderReview,
  outlookFor,
  reviewOrders,
  reviewSeries,
  teamChanceFrom,
  weighOrders,
  type WinCause,
} from '../../analysis/draft/review';
import { commandChoosing } from '../../arena/draft/choices';
import { fightersOf, type MatchEvent } from '../../arena/draft/rules';
import {
  type DraftTable,
  namesOf,
  playedMatches,
  scoreOf,
  type Series,
  winnerOf,
} from '../../arena/draft/series';
import { type Both, both, rivalOf, type Team, TEAMS } from '../../arena/species';
import type { Verdict } from '../../arena/tournament';
import { at, best, sum } from '../../core/lists';
import { counted, listed, type Message, percent, possessive, say } from '../words';
import { creatureNames } from './table';

export const NO_ODDS = 'With these creatures, the odds of every order would take too long.';

export const ESTIMATED = 'With these creatures, the chances are estimates.';

const CAUSES: Readonly<Record<WinCause, string>> = {
  team: 'with the stronger team',
  order: 'by the better guess at the order',
  even: 'an even match, by the dice',
  upset: 'against the odds, by the dice',
};

/** The percentage points between two chances, as they are shown. */
function pointsBetween(more: number, less: number): number {
  return Math.round(100 * more) - Math.round(100 * less);
}

/** What an order lost against the best one, and gained on the worst. */
export function describeOrderReview({ chance, bestChance, worstChance }: OrderReview): string {
  const [lost, gained] = [pointsBetween(bestChance, chance), pointsBetween(chance, worstChance)];
  if (lost + gained === 0) return 'any order was as good';
  const againstBest = lost > 0 ? `${counted(lost, 'point')} below the best` : 'as good as the best';
  return `${againstBest}, ${gained > 0 ? `${gained} above the worst` : 'as bad as the worst'}`;
}

/** Each side's order in hindsight. Scripts know these lines. */
export function describeOrders(table: DraftTable, { lineups }: MatchEvent): string[] {
  const [names, review] = [namesOf(table), reviewOrders(fightersOf(table, lineups))];
  const lines = TEAMS.flatMap((team) => {
    const { chance, bestChance, bestOrder } = review[team];
    const played = `${names[team]} sent in ${creatureNames(table, lineups[team])}, with a chance of ${percent(chance)}: ${describeOrderReview(review[team])}.`;
    if (pointsBetween(bestChance, chance) === 0) return played;
    return [played, `  The best order was ${creatureNames(table, bestOrder)}, with ${percent(bestChance)}.`];
  });
  return review.a.exact ? lines : [...lines, ESTIMATED];
}

/** The two teams over all orders, and what the match was won by. */
export function describeTeamChances(table: DraftTable, { lineups, winner }: MatchEvent): string[] {
  const [names, review] = [namesOf(table), reviewOrders(fightersOf(table, lineups))];
  const chances = TEAMS.map(
    (team) => `${possessive(names[team])} team had ${percent(review[team].teamChance)}`,
  );
  return [`Over all orders, ${listed(chances)}. ${describeWin(table, winner, review)}`];
}

export function describeWin(table: DraftTable, winner: Verdict, review: MatchReview): string {
  if (winner === 'draw') return 'Nobody won.';
  return `${namesOf(table)[winner]} won ${CAUSES[causeOfWin(review, winner)]}.`;
}

/** The answer to `try`. It never repeats the order, which may be a secret. */
export function describeTrial(table: DraftTable, team: Team, order: readonly string[]): string[] {
  const outlooks = weighOrders({ teams: fightersOf(table, table.teams), team });
  if (!outlooks) return [NO_ODDS];
  const { meanChance, worst, best, asGiven } = outlookFor(outlooks, order);
  return [
    `Over all that ${namesOf(table)[rivalOf(team)]} could choose, that order has ${percent(meanChance)}: from ${percent(worst.chance)} to ${percent(best.chance)}, and ${percent(asGiven.chance)} against the order of buying.`,
    `Your team has ${percent(teamChanceFrom(outlooks))} over all orders.`,
  ];
}

/** The series so far: first what teams, orders and dice did in all, and then each match. */
export function describeRecap(
  series: Series,
  reviews: readonly MatchReview[] = reviewSeries(series),
): Message[] {
  const [names, matches] = [namesOf(series), playedMatches(series)];
  if (matches.length === 0) return [say('No match has been played yet.')];
  const score = scoreOf(series);
  const lines = matches.flatMap(({ number, lineups, winner }, index) => {
    const review = at(reviews, index);
    const side = (team: Team): Message =>
      say(
        `  ${names[team]} ${percent(review[team].teamChance)}, then ${percent(review[team].chance)}: ${creatureNames(series, lineups[team])}.`,
        team,
      );
    return [say(`Match ${number}: ${describeWin(series, winner, review)}`, 'strong'), ...TEAMS.map(side)];
  });
  return [
    say(`Recap: ${names.a} ${score.a}, ${names.b} ${score.b}.`, 'gold'),
    ...describeTotals(series, reviews),
    say("Each side's chance over all orders, then with the two that were chosen:", 'quiet'),
    ...lines,
    ...(reviews.every(({ a }) => a.exact) ? [] : [say(ESTIMATED, 'quiet')]),
  ];
}

/** What teams, orders and dice did in all, if every match is known. */
export function describeTotals(series: Series, reviews: readonly MatchReview[]): Message[] {
  if (reviews.length < series.results.length) return [];
  const [names, score] = [namesOf(series), scoreOf(series)];
  const total = (measure: 'chance' | 'teamChance'): Both<number> =>
    both((team) => sum(reviews, (review) => review[team][measure]));
  const [teams, played] = [total('teamChance'), total('chance')];
  const guesser = best(TEAMS, (team) => played[team] - teams[team]);
  const gain = pointsBetween(played[guesser] / reviews.length, teams[guesser] / reviews.length);
  const each = (text: (team: Team) => string): string =>
    TEAMS.map((team) => `${names[team]} ${text(team)}`).join(', ');
  return [
    `Teams: a mean chance of ${listed(TEAMS.map((team) => `${percent(teams[team] / reviews.length)} for ${names[team]}`))}.`,
    gain > 0
      ? `Orders: ${names[guesser]} guessed better, by ${counted(gain, 'point')} of chance a match.`
      : 'Orders: the guesses came out even.',
    `Dice: ${each((team) => `won ${score[team]} for ${played[team].toFixed(1)} expected`)}.`,
  ].map((line) => say(line));
}

/** The names here are promised to scripts. */
export function recapJson(series: Series): object {
  const reviews = reviewSeries(series);
  const matches = playedMatches(series).map((match, index) => {
    const review = at(reviews, index);
    return {
      ...match,
      review,
      wonBy: match.winner !== 'draw' ? causeOfWin(review, match.winner) : null,
    };
  });
  return { players: series.players, score: scoreOf(series), winner: winnerOf(series) ?? null, matches };
}

/** The names here are promised to scripts. */
export function ordersJson(table: DraftTable, team: Team): object | null {
  const outlooks = weighOrders({ teams: fightersOf(table, table.teams), team });
  return (
    outlooks?.map(({ order, meanChance, worst, best }) => ({
      command: commandChoosing(table, order),
      meanChance,
      worstChance: worst.chance,
      bestChance: best.chance,
    })) ?? null
  );
}
