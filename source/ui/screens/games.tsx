import type { ComponentType, ReactElement } from 'react';
import type { Frame } from '../../core/moment';
import type { Replay as ReplayStep } from '../../flows/step';
import type { Engine } from '../../games/game';
import type { Recording } from '../../storage/recording';
import { type Illustration, ILLUSTRATIONS } from '../graphics/illustrations';
import { type OpenGame, useAppStore } from '../store/store';
import { campaignScreens } from './campaign/screens';
import { classicScreens } from './classic';
import { DraftPlay, DraftReplay } from './draft/draft';
import type { ReviewProps } from './dungeon/review';
import { leagueScreens } from './league/league';
import { OverlayContext } from './screen';
import { tournamentScreens } from './tournament/tournament';

export interface GameScreens {
  /** Who takes part, for History. */
  readonly portrait: (first: Frame) => Illustration;
  readonly Play: ComponentType<{ readonly game: OpenGame }>;
  readonly Replay: ComponentType<{ readonly recording: Recording }>;
  readonly Review?: ComponentType<ReviewProps>;
}

export const SCREENS: Readonly<Record<Engine, GameScreens>> = {
  classic: classicScreens,
  campaign: campaignScreens,
  tournament: tournamentScreens,
  draft: { portrait: ILLUSTRATIONS.draft, Play: DraftPlay, Replay: DraftReplay },
  league: leagueScreens,
};

export function GameScreen(): ReactElement | null {
  const game = useAppStore((state) => state.game);
  if (!game) return null;
  const { Play } = SCREENS[game.run.game.engine];
  return <Play game={game} />;
}

export function ReplayScreen({ recording, backLabel }: ReplayStep): ReactElement {
  const { Replay } = SCREENS[recording.game.engine];
  return (
    <OverlayContext value={{ bindings: {}, labels: backLabel ? { back: backLabel } : {} }}>
      <Replay recording={recording} />
    </OverlayContext>
  );
}

export function ReviewScreen(props: ReviewProps): ReactElement | null {
  const { Review } = SCREENS[props.recording.game.engine];
  return Review ? <Review {...props} /> : null;
}
