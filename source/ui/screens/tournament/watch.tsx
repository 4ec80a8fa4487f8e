import { type ReactElement, useMemo, useState } from 'react';
import type { RoundEvent } from '../../../arena/events';
import { remembered } from '../../../core/remembered';
import { TOURNAMENT_RULES } from '../../../text/arena/narrator';
import type { Message } from '../../../text/words';
import { type Line, wrap } from '../../graphics/line';
import { AT_REST } from '../../graphics/motion/animation';
import { duelCues } from '../../graphics/motion/duel';
import { usePictures } from '../../kit/display';
import type { Bindings, Sign } from '../../kit/keys/commands';
import { inside } from '../../kit/pane';
import { useScroll } from '../../kit/scroll';
import { useFrame, useShow } from '../../kit/show';
import { usePlayback, useTimeout } from '../../kit/timers';
import type { Viewing } from '../../store/state';
import { actions } from '../../store/store';
import { eventsIn } from '../../store/tournament';
import { Screen, useBody } from '../screen';
import { boutAt, logAt, roundAt, showRounds, spaced } from './bouts';
import { stateAfter, type Trend } from './trend';
import { layoutFor, WatchView } from './watch-view';

interface Props {
  readonly title: string;
  readonly watch: Viewing;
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
  useTimeout(isSkipping && !isAtEnd ? 0 : pace, watch, () =>
    actions.seek(isSkipping ? Infinity : cursor + 1),
  );
  const movesOn = !isReplay && scroll.isFollowing;
  useTimeout(
    !isDecided ? undefined : isSkipping ? 0 : movesOn ? BEFORE_RESULT_MS : undefined,
    isDecided,
    showResult,
  );

  const seekBy =
    (distance: number) =>
    (sign: Sign): void => {
      playback.pause();
      // A step back takes a blow away, and does not play the one before it again.
      setRewoundTo(sign < 0 ? cursor - distance : undefined);
      actions.seek(cursor + sign * distance);
    };
  const replayBindings: Bindings = isReplay ? { step: seekBy(1), jump: seekBy(length) } : {};
  return (
    <Screen
      title={`${title} · Round ${roundAt(watch, cursor) + 1}`}
      status={`${playback.status} · Seed ${watch.seed}`}
      about={ABOUT}
      labels={playback.labels}
      bindings={{
        ...playback.bindings,
        ...replayBindings,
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
