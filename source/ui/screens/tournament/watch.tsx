import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Odds } from '../../../analysis/odds/odds';
import type { RoundEvent } from '../../../arena/events';
import type { Team, TeamNames } from '../../../arena/species';
import type { TournamentState } from '../../../arena/tournament';
import { clamp } from '../../../core/lists';
import { remembered } from '../../../core/remembered';
import type { Size } from '../../../dungeon/level';
import { TOURNAMENT_IDEA, TOURNAMENT_RULES } from '../../../text/arena/narrator';
import { teamName } from '../../../text/arena/rounds';
import type { Message } from '../../../text/words';
import { chanceBar } from '../../graphics/gauges';
import { type Line, paragraphs, wrap } from '../../graphics/line';
import { AT_REST } from '../../graphics/motion/animation';
import { type Bout, duelCues, gaugesOf } from '../../graphics/motion/duel';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { type Scroll, useScroll } from '../../kit/scroll';
import { type Show, useFrame, useShow } from '../../kit/show';
import { usePlayback, useTimeout } from '../../kit/timers';
import { Screen } from '../screen';
import { CAPTION_HEIGHT, DuelView } from './duel-view';
import { LineupPane } from './lineup-pane';
import { boutAt, eventsIn, logAt, roundAt, showRounds, spaced, type WatchedMatch } from './match-log';
import { stateAfter, type Trend, TrendPane } from './trend';

interface Props {
  readonly title: string;
  readonly watch: WatchedMatch;
  /** Shows this many events, playing as many rounds as that takes. */
  readonly seek: (events: number) => void;
  /** The rounds that have been shown to their end. */
  readonly played: number;
  readonly trend: Trend;
  readonly isDecided: boolean;
  readonly isReplay: boolean;
  readonly showResult: () => void;
  readonly back: () => void;
}

/** Time to read, once an event has been played. */
const PAUSE_AFTER_MS: Readonly<Record<RoundEvent['type'], number>> = {
  duel: 600,
  exchange: 500,
  omitted: 500,
  result: 900,
};
const REMEMBERED_MESSAGES = 200;
const BEFORE_RESULT_MS = 1500;
/** At any higher speed a blow would be over within a frame or two. */
const FASTEST_MOTION = 4;
const ABOUT = `${TOURNAMENT_RULES} Under the fighters are their dice: the attack roll, less the rival's defense roll and armor, is the damage. The bar shows each team's chance from here; ~ marks an estimate.`;

export function WatchScreen({
  title,
  watch,
  seek,
  played,
  trend,
  isDecided,
  isReplay,
  showResult,
  back,
}: Props): ReactElement {
  const layout = layoutFor(useBody(), usePictures());
  const { cursor } = watch;
  const length = eventsIn(watch);
  const isAtEnd = isDecided || (isReplay && cursor === length);
  const [isSkipping, setSkipping] = useState(false);
  const [rewoundTo, setRewoundTo] = useState<number>();
  const playback = usePlayback(isAtEnd);

  const bout = useMemo(() => boutAt(watch, cursor), [watch, cursor]);
  const last = bout.events.at(-1);
  const isStill = isSkipping || cursor === rewoundTo || playback.speed > FASTEST_MOTION;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a change of speed must not play the blow again
  const script = useMemo(() => (isStill ? undefined : () => duelCues(bout)), [bout]);
  const show = useShow(script, playback.speed);
  const isPlaying = useFrame(show, (frame) => frame !== AT_REST);
  const settled = isPlaying && last?.type === 'exchange' ? cursor - 1 : cursor;
  const settledBout = useMemo(() => boutAt(watch, settled), [watch, settled]);
  const log = useMemo(() => logAt(watch, settled), [watch, settled]);
  const { width } = inside(layout.log);
  const wrapped = useMemo(
    () => remembered((message: Message) => wrap(message, width), REMEMBERED_MESSAGES),
    [width],
  );
  const linesOf = (index: number): Line[] => spaced(log.messageAt(index), index).flatMap(wrapped);
  const scroll = useScroll({ count: log.count, linesOf }, inside(layout.log));

  const pace = isPlaying ? undefined : playback.delayFor(last ? PAUSE_AFTER_MS[last.type] : 0);
  useTimeout(isSkipping && !isAtEnd ? 0 : pace, watch, () => seek(isSkipping ? Infinity : cursor + 1));
  const movesOn = isDecided && (isSkipping || (!isReplay && scroll.isFollowing));
  useTimeout(movesOn ? (isSkipping ? 0 : BEFORE_RESULT_MS) : undefined, isDecided, showResult);

  const move = (distance: number): void => {
    // A step back takes a blow away, and does not play the one before it again.
    setRewoundTo(distance < 0 ? cursor + distance : undefined);
    seek(cursor + distance);
  };
  return (
    <Screen
      title={`${title} · Round ${roundAt(watch, cursor) + 1}`}
      status={`${playback.status} · Seed ${watch.seed}`}
      about={ABOUT}
      labels={{ ...playback.labels, messages: 'rounds' }}
      bindings={{
        ...playback.bindings,
        ...(isReplay && playback.seeking(move, length)),
        ...scroll.bindings,
        skip: (isDecided || !isAtEnd) && (() => setSkipping(true)),
        messages: () => showRounds(watch, true),
        back,
      }}
    >
      <WatchView
        {...{ layout, bout, show, trend, scroll }}
        names={watch.names}
        settled={settledBout}
        state={stateAfter(watch, played)}
      />
    </Screen>
  );
}

interface WatchLayout {
  readonly lineup: Size;
  readonly duel: Size;
  readonly log: Size;
  readonly chart: Size;
}

interface ViewProps {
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
function layoutFor({ width, height }: Size, hasPictures: boolean): WatchLayout {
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

function WatchView({ layout, bout, settled, show, state, names, trend, scroll }: ViewProps): ReactElement {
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
