import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Odds } from '../../../analysis/odds/odds';
import type { Team, TeamNames } from '../../../arena/species';
import type { TournamentState } from '../../../arena/tournament';
import { clamp } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { TOURNAMENT_IDEA } from '../../../text/arena/narrator';
import { teamName } from '../../../text/arena/rounds';
import { chanceBar } from '../../graphics/gauges';
import { paragraphs } from '../../graphics/line';
import { type Bout, gaugesOf } from '../../graphics/motion/duel';
import { Lines } from '../../kit/lines';
import { Pane } from '../../kit/pane';
import type { Scroll } from '../../kit/scroll';
import type { Show } from '../../kit/show';
import { CAPTION_HEIGHT, DuelView } from './duel-view';
import { LineupPane } from './lineup-pane';
import type { Trend } from './trend';
import { TrendPane } from './trend-pane';

export interface WatchLayout {
  readonly lineup: Size;
  readonly duel: Size;
  readonly log: Size;
  readonly chart: Size;
}

interface Props {
  readonly layout: WatchLayout;
  readonly bout: Bout;
  /** The bout without what is still being played, so that the lineups give nothing away. */
  readonly settled: Bout;
  readonly show: Show;
  /** After the last round that was shown to its end. */
  readonly state: TournamentState;
  readonly names: TeamNames | undefined;
  readonly trend: Trend;
  readonly scroll: Scroll;
}

export function hasPlot({ width }: Pick<Size, 'width'>): boolean {
  return width >= 120;
}

/** A larger window goes to the fighters first, and then to the plot. Letters don't grow, so their stage does not. */
export function layoutFor({ width, height }: Size, hasPictures: boolean): WatchLayout {
  const fitting = Math.floor(Math.min((width - 48) / 32, (height - 14) / 7));
  const scale = hasPictures ? Math.max(1, fitting) : 1;
  const side = Math.min(44, (width - 4 - 32 * scale) >> 1);
  const top = clamp(height - 14, 8, 8 * scale + 2) + CAPTION_HEIGHT;
  const chart = { width: hasPlot({ width }) ? Math.min(60, width - 80) : 0, height: height - top - 1 };
  return {
    lineup: { width: side, height: top },
    duel: { width: width - 2 * side, height: top },
    log: { ...chart, width: width - chart.width },
    chart,
  };
}

function latestOdds(trend: Trend, played: number): Odds | undefined {
  for (let round = played; round >= 0; round--) if (trend.has(round)) return trend.get(round);
  return undefined;
}

export function WatchView({ layout, bout, settled, show, state, names, trend, scroll }: Props): ReactElement {
  const width = layout.log.width + layout.chart.width;
  const isUnderWay = settled.events.length > 0 && settled.events.at(-1)?.type !== 'result';
  const gauges = useMemo(() => gaugesOf(settled), [settled]);
  // Under the first round, for as long as its lines leave room.
  const idea = state.round === 0 ? paragraphs(['', TOURNAMENT_IDEA], layout.log.width - 4, 'gold') : [];
  const lines = [...scroll.lines, ...idea];
  const lineup = (team: Team): ReactElement => (
    <LineupPane
      team={team}
      name={teamName(team, names)}
      state={state}
      head={isUnderWay ? gauges[team] : undefined}
      {...layout.lineup}
    />
  );
  return (
    <>
      <Box>
        {lineup('a')}
        <DuelView bout={bout} settled={settled} show={show} {...layout.duel} />
        {lineup('b')}
      </Box>
      <Lines lines={[[' ', ...chanceBar(latestOdds(trend, state.round), width - 2, names)]]} width={width} />
      <Box>
        <Pane title="Rounds" note={scroll.note} {...layout.log} lines={lines} />
        {layout.chart.width > 0 && (
          <TrendPane trend={trend} played={state.round} names={names} {...layout.chart} />
        )}
      </Box>
    </>
  );
}
