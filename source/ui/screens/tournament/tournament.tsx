import { type ReactElement, useState } from 'react';
import { latestState, verdictOf } from '../../../arena/tournament';
import type { Viewing } from '../../store/state';
import { actions, useGame } from '../../store/store';
import { useBody } from '../screen';
import { type ParentGame, ResultScreen } from './result';
import { useTrend } from './trend';
import { WatchScreen } from './watch';
import { hasPlot } from './watch-view';

export function TournamentScreen(): ReactElement | null {
  const watch = useGame((state) => state.watch);
  return watch ? <Match watch={watch} /> : null;
}

/** `watch` is the store's: for a match that has a host, `actions.spectate` puts it there. */
export function Match({
  watch,
  host,
}: {
  readonly watch: Viewing;
  readonly host?: ParentGame;
}): ReactElement {
  const [view, setView] = useState<'watch' | 'result' | 'replay'>('watch');
  const size = useBody();
  const played = watch.roundEnds.findLastIndex((end) => end <= watch.cursor) + 1;
  const trend = useTrend(watch, played, view === 'result' || hasPlot(size));
  const isDecided = played === watch.rounds.length && verdictOf(latestState(watch)) !== undefined;
  const show = (next: typeof view, cursor: number) => (): void => {
    actions.seek(cursor);
    setView(next);
  };
  const isReplay = view === 'replay' || !(watch.run ?? host);
  const showResult = show('result', Infinity);
  return view === 'result' && isDecided ? (
    <ResultScreen host={host} watch={watch} trend={trend} replay={show('replay', 0)} />
  ) : (
    <WatchScreen
      key={view}
      {...{ watch, played, trend, isDecided, isReplay, showResult }}
      title={host?.title ?? (isReplay ? 'Replay' : 'Tournament')}
      back={view === 'replay' ? showResult : (host?.leave ?? actions.back)}
    />
  );
}
