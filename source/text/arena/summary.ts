import type { Chances } from '../../analysis/odds/odds';
import { rivalOf, type Team, type TeamNames, TEAMS } from '../../arena/species';
import { type Round, type TournamentState, type Verdict, verdictOf } from '../../arena/tournament';
import { allBest, at, best, lastOf, times } from '../../core/lists';
import { listedBriefly, percent, possessive } from '../words';
import { nameIn, teamName, teamTag } from './rounds';

/** A side that never fell below this chance had no turning point to speak of. */
const SAFE = 0.9;

/** Whether the result was to be expected, and where it was decided. `odds` starts with those before the first round. */
export function describeCourse(
  verdict: Verdict,
  rounds: readonly Round[],
  odds: readonly Chances[],
  names?: TeamNames,
): string {
  const first = at(odds, 0);
  const began = `${verdict === 'draw' ? 'a draw' : teamName(verdict, names)} began at ${percent(first[verdict])}.`;
  if (odds.every((each) => each[verdict] >= SAFE)) return `It was never in doubt: ${began}`;
  const lead = first[verdict] - first[verdict === 'a' ? 'b' : 'a'];
  const judgement =
    verdict === 'draw' || lead < -0.2 ? 'An upset' : lead > 0.2 ? 'The favourite won' : 'An even match';
  return `${judgement}: ${began} ${describeTurningPoint(rounds, odds, names)}`;
}

/** The fighters with the most wins, if any won twice. Names may repeat, so each is followed through its lineup. */
export function describeChampion(
  start: TournamentState,
  rounds: readonly Round[],
  names?: TeamNames,
): string[] {
  const recordsOf = (team: Team): { team: Team; name: string; wins: number }[] => {
    const records = [...start.lineups[team]].map(({ name }) => ({ team, name, wins: 0 }));
    const turns = [...records];
    rounds.forEach(({ change }, round) => {
      const record = turns[round];
      if (!record || change.survivor?.team !== team) return;
      record.wins++;
      turns.push(record);
    });
    return records;
  };
  const champions = allBest(TEAMS.flatMap(recordsOf), (record) => record.wins);
  const { wins } = at(champions, 0);
  const who = listedBriefly(
    champions.map(({ team, name }) => `${name} (${teamTag(team, names)})`),
    3,
  );
  return wins > 1 ? [`Most wins: ${who}, with ${wins}${champions.length > 1 ? ' each' : ''}.`] : [];
}

/** Names the round that did most for the final result. `odds` starts with those before the first round. */
function describeTurningPoint(rounds: readonly Round[], odds: readonly Chances[], names?: TeamNames): string {
  const verdict = verdictOf(lastOf(rounds).state) ?? 'draw';
  const index = best(
    times(rounds.length, (round) => round),
    (round) => at(odds, round + 1)[verdict] - at(odds, round)[verdict],
  );
  const result = at(rounds, index).events.find((event) => event.type === 'result');
  const deed =
    !result || result.winner === 'tie'
      ? 'a tie'
      : `${nameIn(result, result.winner, names)} beat ${nameIn(result, rivalOf(result.winner), names)}`;
  const whose =
    verdict === 'draw' ? 'The chance of a draw' : `${possessive(teamName(verdict, names))} chance`;
  return `Round ${index + 1} turned the match: ${deed}. ${whose} went from ${percent(at(odds, index)[verdict])} to ${percent(at(odds, index + 1)[verdict])}.`;
}
