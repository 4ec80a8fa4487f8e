import { type ReactElement, useState } from 'react';
import { verdictOf } from '../../../arena/tournament';
import { latestState } from '../../../storage/tournament-game';
import type { Watch } from '../../store/state';
import { useGame } from '../../store/store';
import { ResultScreen } from './result';
import { useTrend } from './trend';
import { WatchScreen } from './watch';

export function TournamentScreen(): ReactElement | null {
  const watch = useGame((state) => state.watch);
  return watch ? <Match watch={watch} /> : null;
}

function Match({ watch }: { readonly watch: Watch }): ReactElement {
  const [view, setView] = useState<'watch' | 'result' | 'rounds'>('watch');
  const played = watch.roundEnds.findLastIndex((end) => end <= watch.cursor) + 1;
  const trend = useTrend(watch, played);
  const isDecided = watch.cursor === watch.log.length && verdictOf(latestState(watch)) !== undefined;
  return view === 'result' && isDecided ? (
    <ResultScreen watch={watch} trend={trend} showRounds={() => setView('rounds')} />
  ) : (
    <WatchScreen
      watch={watch}
      played={played}
      trend={trend}
      isDecided={isDecided}
      leadsToResult={view === 'watch'}
      showResult={() => setView('result')}
    />
  );
}
