import type { Chances } from '../../analysis/odds/odds';
import { rivalOf, type TeamNames } from '../../arena/species';
import { type Round, verdictOf } from '../../arena/tournament';
import { at, best, times } from '../../core/lists';
import { percent, possessive } from '../words';
import { teamName } from './rounds';

/** Names the round that did most for the final result. `odds` starts with those before the first round. */
export function describeTurningPoint(
  rounds: readonly Round[],
  odds: readonly Chances[],
  names?: TeamNames,
): string {
  const verdict = verdictOf(at(rounds, rounds.length - 1).state) ?? 'draw';
  const index = best(
    times(rounds.length, (round) => round),
    (round) => at(odds, round + 1)[verdict] - at(odds, round)[verdict],
  );
  const result = at(rounds, index).events.find((event) => event.type === 'result');
  const deed =
    !result || result.winner === 'tie'
      ? 'a tie'
      : `${result[result.winner].name} beat ${result[rivalOf(result.winner)].name}`;
  const whose =
    verdict === 'draw' ? 'The chance of a draw' : `${possessive(teamName(verdict, names))} chance`;
  return `Round ${index + 1} turned the match: ${deed}. ${whose} went from ${percent(at(odds, index)[verdict])} to ${percent(at(odds, index + 1)[verdict])}.`;
}
