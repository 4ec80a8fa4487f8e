import type { ReactElement } from 'react';
import type { LeagueFrame } from '../../../games/league/game';
import { actions } from '../../store/store';
import type { GameScreens } from '../games';
import { LeagueScreen } from './league';

export const leagueScreens: GameScreens = {
  begin: () => actions.setUp({ isLeague: true }),
  Play: ({ play }): ReactElement => <LeagueScreen stored={(play.moment.frame as LeagueFrame).state} isLive />,
  Replay: ({ recording }): ReactElement => (
    <LeagueScreen
      stored={(recording.momentAt(recording.length - 1).frame as LeagueFrame).state}
      isLive={false}
    />
  ),
};
