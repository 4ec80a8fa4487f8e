import { type ReactElement, useMemo, useState } from 'react';
import { latestState, type Tournament, verdictOf } from '../../../arena/tournament';
import { clamp } from '../../../core/lists';
import { finished, type FinishedGame } from '../../../flows/play';
import type { TournamentFrame } from '../../../games/tournament/game';
import { lastFrame } from '../../../storage/recording';
import { teamsIllustration } from '../../graphics/illustrations';
import { useBody } from '../../kit/display';
import { actions } from '../../store/store';
import type { GameScreens } from '../games';
import { eventsIn, matchLogOf } from './match-log';
import { type ParentGame, ResultScreen } from './result';
import { useTrend } from './trend';
import { hasPlot, WatchScreen } from './watch';

export const tournamentScreens: GameScreens = {
  portrait: (first) => teamsIllustration((first as TournamentFrame).state.teams),
  Play: ({ game: { run, moment } }): ReactElement => (
    // The result has a replay of its own, which needs no file.
    <Match
      tournament={(moment.frame as TournamentFrame).state}
      game={{ ...finished(run), file: undefined }}
      isLive
    />
  ),
  Replay({ recording }): ReactElement {
    const { game, header } = recording;
    const frame = lastFrame(recording) as TournamentFrame;
    return <Match tournament={frame.state} game={{ game, header, frame, recording: () => recording }} />;
  },
};

interface MatchProps {
  /** As far as it has been played. */
  readonly tournament: Tournament;
  /** The game that it is, or else the larger game that it is a match of. */
  readonly game: FinishedGame | ParentGame;
  /** Whether it is the open game, whose further rounds are played as they are shown. */
  readonly isLive?: boolean;
}

export function Match({ tournament, game, isLive = false }: MatchProps): ReactElement {
  const parent = 'leave' in game ? game : undefined;
  const log = matchLogOf(tournament);
  const [view, setView] = useState<'watch' | 'result' | 'replay'>('watch');
  const [wanted, setWanted] = useState(isLive ? eventsIn(log) : 0);
  const cursor = clamp(wanted, 0, eventsIn(log));
  const watch = useMemo(() => ({ ...log, cursor }), [log, cursor]);
  const played = log.roundEnds.findLastIndex((end) => end <= cursor) + 1;
  const size = useBody();
  const trend = useTrend(tournament, played, view === 'result' || hasPlot(size));
  const isDecided = played === log.rounds.length && verdictOf(latestState(log)) !== undefined;
  const seek = (events: number): void => {
    let missing = events - eventsIn(log);
    if (isLive && missing > 0) actions.playOwnMoves((round) => (missing -= round.events.length) <= 0);
    setWanted(events);
  };
  const show = (next: typeof view, events: number) => (): void => {
    seek(events);
    setView(next);
  };
  const isReplay = view === 'replay' || !(isLive || parent);
  const showResult = (): void => {
    show('result', Infinity)();
    parent?.onResult?.();
  };
  return view === 'result' && isDecided ? (
    <ResultScreen game={game} watch={watch} trend={trend} replay={show('replay', 0)} />
  ) : (
    <WatchScreen
      key={view}
      {...{ watch, seek, played, trend, isDecided, isReplay, showResult }}
      title={parent?.title ?? (isReplay ? 'Replay' : 'Tournament')}
      back={view === 'replay' ? showResult : (parent?.leave ?? actions.back)}
    />
  );
}
