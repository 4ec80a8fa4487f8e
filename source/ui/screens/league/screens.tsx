import type { ReactElement } from 'react';
import type { LeagueFrame } from '../../../games/league/game';
import type { GameScreens } from '../games';
import { LeagueScreen } from './league';

export const leagueScreens: GameScreens = {
  Play: ({ play }): ReactElement => <LeagueScreen stored={(play.moment.frame as LeagueFrame).state} isLive />,
  Replay: ({ recording }): ReactElement => (
    <LeagueScreen
      stored={(recording.momentAt(recording.length - 1).frame as LeagueFrame).state}
      isLive={false}
    />
  ),
};
