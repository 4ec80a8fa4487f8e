import type { Chances } from '../../analysis/odds/odds';
import type { Team, TeamNames } from '../../arena/species';
import type { Round, TournamentState, Verdict } from '../../arena/tournament';
import { at, best } from '../../core/lists';
import { percent } from '../words';
import { teamName } from './rounds';
import { describeTurningPoint } from './turning-point';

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

/** The fighter with the most wins, if any won twice. Names may repeat, so each is followed through its lineup. */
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
  const { team, name, wins } = best([...recordsOf('a'), ...recordsOf('b')], (record) => record.wins);
  return wins > 1 ? [`Most wins: ${name} (${names?.[team] ?? team.toUpperCase()}), with ${wins}.`] : [];
}
