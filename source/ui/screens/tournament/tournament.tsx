import { type ReactElement, useState } from 'react';
import { verdictOf } from '../../../arena/tournament';
import { latestState } from '../../../arena/progress';
import type { Watch } from '../../store/state';
import { actions, useGame } from '../../store/store';
import { ResultScreen } from './result';
import { useTrend } from './trend';
import { WatchScreen } from './watch';

export function TournamentScreen(): ReactElement | null {
  const watch = useGame((state) => state.watch);
  return watch ? <Match watch={watch} /> : null;
}

function Match({ watch }: { readonly watch: Watch }): ReactElement {
  const [view, setView] = useState<'watch' | 'result' | 'replay'>('watch');
  const played = watch.roundEnds.findLastIndex((end) => end <= watch.cursor) + 1;
  const trend = useTrend(watch, played);
  const isDecided = played === watch.rounds.length && verdictOf(latestState(watch)) !== undefined;
  const show = (next: typeof view, cursor: number) => (): void => {
    actions.seek(cursor);
    setView(next);
  };
  const showResult = show('result', Infinity);
  return view === 'result' && isDecided ? (
    <ResultScreen watch={watch} trend={trend} replay={show('replay', 0)} />
  ) : (
    <WatchScreen
      key={view}
      {...{ watch, played, trend, isDecided, showResult }}
      isReplay={view === 'replay' || !watch.run}
      back={view === 'replay' ? showResult : actions.back}
    />
  );
}
