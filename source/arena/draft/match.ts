import { continued, playThrough, resultOf, type Tournament } from '../progress';
import { both, type Both, type Teams } from '../species';
import { startTournament } from '../tournament';
import type { MatchEvent } from './events';
import { beastOf, type DraftTable, namesOf, scoreOf, type Series } from './series';

/** There is one of each creature, so a fighter needs no other name than its type's. */
export function fightersOf(table: DraftTable, lineups: Both<readonly string[]>): Teams {
  return both((team) =>
    lineups[team].map((type) => {
      const { species } = beastOf(table, type);
      return { name: species.name, species };
    }),
  );
}

/** Each match has dice of its own, which no choice can have used up or shown. */
function seedOf({ seed }: Series, number: number): string {
  return `${seed}/${number}`;
}

export function playDraftMatch(series: Series, lineups: MatchEvent['lineups']): MatchEvent {
  const number = series.results.length + 1;
  const tournament = playThrough({ teams: fightersOf(series, lineups) }, seedOf(series, number));
  const { winner } = resultOf(tournament);
  const rounds = tournament.rounds.map(({ events, change }) => ({ events, change }));
  const score = scoreOf({ results: [...series.results, winner] });
  return { type: 'match', number, lineups, rounds, winner, score };
}

/** A match as it was played, without fighting it again. */
export function tournamentOf(series: Series, match: MatchEvent): Tournament {
  const [teams, seed] = [fightersOf(series, match.lineups), seedOf(series, match.number)];
  const start = startTournament(teams, seed);
  return continued({ seed, teams, names: namesOf(series), start, rounds: [] }, match.rounds);
}
