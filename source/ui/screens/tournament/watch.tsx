import { type ReactElement, useState } from 'react';
import type { Odds } from '../../../analysis/odds/odds';
import type { RoundEvent } from '../../../arena/events';
import { rivalOf } from '../../../arena/species';
import { damageOf } from '../../../arena/strike';
import { clamp } from '../../../core/lists';
import { counted, type Message } from '../../../text/words';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useScroll } from '../../components/scroll';
import { useFlash, usePlayback, useTimeout } from '../../components/timers';
import { chanceBar } from '../../draw/gauges';
import { type Line, wrap } from '../../draw/line';
import { lineupLines } from '../../draw/lineups';
import type { Bindings, Sign } from '../../keys/commands';
import type { Watch } from '../../store/state';
import { actions } from '../../store/store';
import { TeamPanes } from './team-panes';
import { stateAfter, type Trend } from './trend';

interface Props {
  readonly watch: Watch;
  /** The rounds that have been shown to their end. */
  readonly played: number;
  readonly trend: Trend;
  readonly isDecided: boolean;
  /** Whether the result follows the last round by itself. */
  readonly leadsToResult: boolean;
  readonly showResult: () => void;
}

const PAUSE_AFTER_MS: Readonly<Record<RoundEvent['type'], number>> = {
  duel: 700,
  exchange: 450,
  omitted: 450,
  result: 1000,
};
const BEFORE_RESULT_MS = 1500;

function latestOdds(trend: Trend, played: number): Odds | undefined {
  for (let round = played; round >= 0; round--) if (trend.has(round)) return trend.get(round);
  return undefined;
}

export function WatchScreen({
  watch,
  played,
  trend,
  isDecided,
  leadsToResult,
  showResult,
}: Props): ReactElement {
  const body = useBody();
  const { log, cursor, teams } = watch;
  const isReplay = !watch.journal;
  const isAtEnd = isDecided || (isReplay && cursor === log.length);
  const state = stateAfter(watch, played);
  const duel = watch.rounds[played]?.events.slice(0, cursor - (watch.roundEnds[played - 1] ?? 0)) ?? [];
  const exchange = duel.findLast((event) => event.type === 'exchange');
  const isLit = useFlash(exchange);

  const teamsHeight = 2 + clamp(Math.max(teams.a.length, teams.b.length), 2, Math.floor(body.height / 4));
  const logPane = { width: body.width, height: body.height - teamsHeight - 1 };
  const { width } = inside(logPane);
  const linesOf = (message: Message): Line[] => [
    ...(message.tone === 'strong' && message !== log[0] ? [[]] : []),
    ...wrap(message, width),
  ];
  const scroll = useScroll({ items: log, count: cursor, linesOf }, inside(logPane));

  const [isSkipping, setSkipping] = useState(false);
  const playback = usePlayback(isAtEnd);
  const pace = cursor === 0 ? 0 : PAUSE_AFTER_MS[duel.at(-1)?.type ?? 'result'];
  useTimeout(isSkipping && !isAtEnd ? 0 : playback.delayFor(pace), watch, () =>
    actions.seek(isSkipping ? Infinity : cursor + 1),
  );
  const movesOn = leadsToResult && !isReplay && scroll.isFollowing;
  useTimeout(
    !isDecided ? undefined : isSkipping ? 0 : movesOn ? BEFORE_RESULT_MS : undefined,
    isDecided,
    showResult,
  );

  const seekBy =
    (distance: number) =>
    (sign: Sign): void => {
      playback.pause();
      actions.seek(cursor + sign * distance);
    };
  const replayBindings: Bindings = isReplay ? { step: seekBy(1), jump: seekBy(log.length) } : {};
  return (
    <Screen
      title={`${isReplay ? 'Replay' : 'Tournament'} · Round ${Math.max(1, played + (duel.length > 0 ? 1 : 0))}`}
      status={`${playback.status} · Seed ${watch.seed}`}
      about={`${TOURNAMENT_RULES} The bar shows each team's chance from here; ~ marks an estimate.`}
      labels={playback.labels}
      bindings={{
        ...playback.bindings,
        ...replayBindings,
        ...scroll.bindings,
        skip: (isDecided || !isAtEnd) && (() => setSkipping(true)),
      }}
    >
      <TeamPanes
        width={body.width}
        height={teamsHeight}
        suffix={(team) => ` · ${counted(state.points[team], 'point')}`}
        note={(team) => `${state.lineups[team].size} left`}
        lines={(team, room) => {
          const head = state.lineups[team].head?.creature;
          const gauge =
            exchange?.after[team] ?? (head && { strength: head.strength, full: head.fullStrength });
          const isStruck = isLit && exchange !== undefined && damageOf(exchange.blows[rivalOf(team)]) > 0;
          return lineupLines(
            state.lineups[team],
            room,
            gauge && duel.length > 0 ? { ...gauge, isStruck } : undefined,
          );
        }}
      />
      <Lines lines={[[' ', ...chanceBar(latestOdds(trend, played), body.width - 2)]]} width={body.width} />
      <Pane title="Rounds" note={scroll.note} {...logPane} lines={scroll.lines} />
    </Screen>
  );
}
