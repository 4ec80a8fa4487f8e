import { useMemo, useState } from 'react';
import { oddsInputAt } from '../../../analysis/odds/calculator';
import type { Odds } from '../../../analysis/odds/odds';
import type { Tournament, TournamentState } from '../../../arena/tournament';
import { useTask } from '../../kit/tasks';

export type Trend = ReadonlyMap<number, Odds>;

export function stateAfter(
  { start, rounds }: Pick<Tournament, 'start' | 'rounds'>,
  played: number,
): TournamentState {
  return rounds[played - 1]?.state ?? start;
}

/** The odds after `played` rounds and, if a plot is there to show them, after each number before that. */
export function useTrend(tournament: Tournament, played: number, isPlotted: boolean): Trend {
  const [trend, setTrend] = useState<Trend>(new Map());
  const [wanted, setWanted] = useState<number>();
  // One question at a time: the present first, then whatever was passed over.
  if (wanted === undefined || trend.has(wanted)) {
    let missing = played;
    while (trend.has(missing)) missing--;
    if (missing >= (isPlotted ? 0 : played)) setWanted(missing);
  }
  const { teams } = tournament;
  const state = wanted === undefined ? undefined : stateAfter(tournament, wanted);
  const question = useMemo(() => state && oddsInputAt(teams, state), [state, teams]);
  useTask('odds', question, (odds) => setTrend((known) => new Map(known).set(wanted ?? 0, odds)));
  return trend;
}
