import {
  type ComponentProps,
  type ReactElement,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from 'react';
import { computerViewOf } from '../../../analysis/draft/computer';
import { tournamentOf } from '../../../arena/draft/rules';
import type { Series } from '../../../arena/draft/series';
import { TEAMS } from '../../../arena/species';
import { at, times } from '../../../core/lists';
import { endingItems, finished } from '../../../flows/play';
import { Seat } from '../../../link/seat';
import type { Recording } from '../../../storage/recording';
import type { DraftMoment } from '../../../text/draft/narrator';
import { keyRouter } from '../../kit/keys/router';
import { Lines } from '../../kit/lines';
import { useTask } from '../../kit/tasks';
import { useReplay, useTimeout } from '../../kit/timers';
import { actions, type OpenGame } from '../../store/store';
import { Match } from '../tournament/tournament';
import { offerLine } from './lines';
import { ScoreScreen } from './score';
import { CHOICE_WIDTH, DraftTableScreen } from './table';
import { KeepScreen, MarketScreen, OrderScreen } from './turns';

/** The computer waits this long, so that its move can be told from the one before. */
const PAUSE_MS = 500;

/** Makes the computer's move, if the turn is its own. It thinks on another thread. */
function useComputer(series: Series | undefined): void {
  const question = useMemo(() => series && computerViewOf(series), [series]);
  const { result: move } = useTask('draftMove', question);
  const [waitedFor, setWaitedFor] = useState<unknown>();
  useTimeout(question && PAUSE_MS, question, () => setWaitedFor(question));
  useTimeout(move && waitedFor === question ? 0 : undefined, question, () => actions.act(move ?? ''));
}

const UNLINKED = (): (() => void) => () => undefined;

/** Takes one moment from the other machine at a time, and none while a match is still being shown. */
function useLink({ run, moment }: OpenGame, isReady: boolean): void {
  const seat = run instanceof Seat ? run : undefined;
  const revision = useSyncExternalStore(seat?.listen ?? UNLINKED, () => seat?.revision);
  useLayoutEffect(() => seat && actions.hearLink(seat, isReady), [seat, revision, moment, isReady]);
  // An open link would keep the program from ending.
  useLayoutEffect(() => () => seat?.end.close(), [seat]);
}

export function DraftPlay({ game }: { readonly game: OpenGame }): ReactElement {
  const moment = game.moment as DraftMoment;
  const table = moment.frame.state;
  const [seen, setSeen] = useState<DraftMoment>();
  const match = seen === moment ? undefined : moment.events.find((event) => event.type === 'match');
  useComputer(match ? undefined : table);
  useLink(game, !match);
  const people = table.seat ? [table.seat] : TEAMS.filter((team) => table.players[team].kind === 'human');
  const isSharedKeyboard = people.length > 1;
  // A key that one player holds must not make the other's move.
  useLayoutEffect(() => {
    if (isSharedKeyboard && game.turn > 0) keyRouter.ignoreRepeats();
  }, [isSharedKeyboard, game.turn]);

  if (match) {
    const items = table.turn
      ? [{ label: 'Next match', open: () => setSeen(moment) }]
      : endingItems(finished(game.run));
    return (
      <MatchScreens
        key={match.number}
        {...{ moment, match, items }}
        bindings={{ back: table.turn ? actions.back : actions.home }}
      />
    );
  }
  const team = people.find((each) => each === table.turn) ?? people[0] ?? table.turn ?? 'a';
  const turn = { table, team, log: game.log };
  // The guest need not wait for the host's lineup to think about its own.
  if (table.phase === 'order' && people.includes(team) && (team === table.turn || table.seat === 'b'))
    return <OrderScreen key={team} {...turn} isWatched={isSharedKeyboard} />;
  const isKeeping = table.phase === 'keep' && people.some((each) => each === table.turn);
  return isKeeping ? <KeepScreen key={team} {...turn} /> : <MarketScreen {...turn} />;
}

const STEP_MS = 1200;

export function DraftReplay({ recording }: { readonly recording: Recording }): ReactElement {
  const { index, last, playback, advance, seeking } = useReplay(recording);
  const [seen, setSeen] = useState<number>();
  const moment = recording.momentAt(index) as DraftMoment;
  const match = seen === index ? undefined : moment.events.find((event) => event.type === 'match');
  useTimeout(match ? undefined : playback.delayFor(STEP_MS), index, advance);

  const table = moment.frame.state;
  if (match) {
    const items = table.turn
      ? [{ label: 'Go on', open: () => setSeen(index) }]
      : [{ label: 'Leave the replay', open: actions.back }];
    return <MatchScreens key={index} {...{ moment, match, items }} bindings={seeking} />;
  }
  const bought = moment.events.find((event) => event.type === 'bought');
  const team = bought?.team ?? table.turn ?? 'a';
  return (
    <DraftTableScreen
      {...{ table, team }}
      log={times(index + 1, (earlier) => recording.game.narrator.log(recording.momentAt(earlier))).flat()}
      marked={bought?.creature ?? at([...table.teams[team], ...table.market], 0)}
      title={`Replay ${index}/${last} · ${playback.status}`}
      labels={playback.labels}
      bindings={{ ...playback.bindings, ...seeking }}
    >
      <Lines
        lines={table.market.map((type) => offerLine(table, table.turn ?? team, type))}
        width={CHOICE_WIDTH}
      />
    </DraftTableScreen>
  );
}

/** A match is watched like any tournament, and then comes the score. */
function MatchScreens(props: ComponentProps<typeof ScoreScreen>): ReactElement {
  const { moment, match, items } = props;
  const [isWatching, setWatching] = useState(true);
  const isTheEnd = !isWatching && !moment.frame.state.turn;
  useLayoutEffect(() => {
    if (isTheEnd) keyRouter.ignoreRepeats();
  }, [isTheEnd]);
  const tournament = useMemo(() => tournamentOf(moment.frame.state, match), [moment, match]);
  if (!isWatching)
    return (
      <ScoreScreen
        {...props}
        items={[...items, { label: 'Watch it again', open: () => setWatching(true) }]}
      />
    );
  const series = {
    title: `Match ${match.number}`,
    label: 'On to the score',
    leave: () => setWatching(false),
  };
  return <Match tournament={tournament} game={series} />;
}
