import type { ReactElement } from 'react';
import { at } from '../../../core/lists';
import type { LeagueFrame } from '../../../games/league/game';
import { rowIllustration } from '../../graphics/illustrations';
import { creatureSprite } from '../../graphics/sprites';
import { actions } from '../../store/store';
import type { GameScreens } from '../games';
import { LeagueScreen } from './league';

export const leagueScreens: GameScreens = {
  begin: () => actions.setUp({ isLeague: true }),
  portrait: (outset) =>
    rowIllustration(
      'arena',
      (outset as LeagueFrame).state.squads.map(({ entries }) => creatureSprite(at(entries, 0).species)),
      'trophy',
    ),
  Play: ({ play }): ReactElement => <LeagueScreen stored={(play.moment.frame as LeagueFrame).state} isLive />,
  Replay: ({ recording }): ReactElement => (
    <LeagueScreen
      stored={(recording.momentAt(recording.length - 1).frame as LeagueFrame).state}
      isLive={false}
    />
  ),
};
