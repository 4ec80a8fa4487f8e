import { useMemo, useState } from 'react';
import type { Odds } from '../../../analysis/odds/odds';
import { both } from '../../../arena/species';
import type { TournamentState } from '../../../arena/tournament';
import type { Tournament } from '../../../arena/progress';
import { useTask } from '../../components/tasks';

/** Up to this many fighters, the full effort, which is exact. Beyond, the whole match shares a few times that. */
const EXACT_FIGHTERS = 16;
const EFFORT_FOR_ALL = 4;

export type Trend = ReadonlyMap<number, Odds>;

export function stateAfter(
  { start, rounds }: Pick<Tournament, 'start' | 'rounds'>,
  played: number,
): TournamentState {
  return rounds[played - 1]?.state ?? start;
}

/** The odds after each number of rounds up to `played`, from the lineups alone and never from the dice. */
export function useTrend(tournament: Tournament, played: number): Trend {
  const [trend, setTrend] = useState<Trend>(new Map());
  const [wanted, setWanted] = useState<number>();
  // One question at a time: the present first, then whatever was passed over.
  if (wanted === undefined || trend.has(wanted)) {
    let missing = played;
    while (trend.has(missing)) missing--;
    if (missing >= 0) setWanted(missing);
  }
  const { teams } = tournament;
  const state = wanted === undefined ? undefined : stateAfter(tournament, wanted);
  const question = useMemo(() => {
    if (!state) return undefined;
    const lineups = both((team) =>
      [...state.lineups[team]].map(({ creature: { species, condition } }) => ({ species, condition })),
    );
    const isSmall = lineups.a.length + lineups.b.length <= EXACT_FIGHTERS;
    return {
      cast: teams,
      lineups,
      seed: 'odds',
      effort: isSmall ? 1 : EFFORT_FOR_ALL / (teams.a.length + teams.b.length),
    };
  }, [state, teams]);
  useTask('odds', question, (odds) => setTrend((known) => new Map(known).set(wanted ?? 0, odds)));
  return trend;
}
