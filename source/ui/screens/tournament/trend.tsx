import { type ReactElement, useMemo, useState } from 'react';
import { oddsInputAt } from '../../../analysis/odds/calculator';
import type { Odds } from '../../../analysis/odds/odds';
import type { TeamNames } from '../../../arena/species';
import type { Tournament, TournamentState } from '../../../arena/tournament';
import { times } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { teamName } from '../../../text/arena/rounds';
import { possessive } from '../../../text/words';
import { chanceChart } from '../../graphics/gauges';
import { span } from '../../graphics/line';
import { inside, Pane } from '../../kit/pane';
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

interface Props extends Size {
  readonly trend: Trend;
  readonly played: number;
  readonly names: TeamNames | undefined;
}

export function TrendPane({ trend, played, names, ...size }: Props): ReactElement {
  const { width, height } = inside(size);
  const chances = times(played + 1, (round) => trend.get(round)?.a);
  const axis = span(`      start${(played > 0 ? `round ${played}` : '').padStart(width - 11)}`, 'quiet');
  return (
    <Pane
      title={`${possessive(teamName('a', names))} chance, round by round`}
      {...size}
      lines={[...chanceChart(chances, width, height - 1), [axis]]}
    />
  );
}
