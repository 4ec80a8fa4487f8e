import type { ReactElement } from 'react';
import { sizeOf } from '../../../dungeon/level';
import { currentLevel } from '../../../dungeon/state';
import { useMenu } from '../../components/menu';
import { Screen } from '../../components/screen';
import type { Delve } from '../../store/state';
import { actions, useGame } from '../../store/store';
import { ENDING_MENU_WIDTH, EndingView } from './ending-view';
import { ExploreScreen } from './explore';
import { FightScreen } from './fight';
import { MusterScreen } from './muster';
import { OffersScreen } from './offers';
import { headingOf, type Scene, sheetBindings } from './scene';

export function DungeonScreen(): ReactElement | null {
  const delve = useGame((state) => state.delve);
  if (!delve) return null;
  const { moment, log, rules, turn } = delve;
  const scene = { moment, log, logLength: log.length };
  switch (moment.frame.state.phase) {
    case 'muster':
      return <MusterScreen scene={scene} />;
    case 'explore':
      return <ExploreScreen scene={scene} />;
    case 'combat':
      return <FightScreen scene={scene} rules={rules} turn={turn} />;
    case 'reward':
    case 'shop':
    case 'camp':
      return <OffersScreen scene={scene} turn={turn} />;
    case 'won':
    case 'lost':
      return <EndingScreen scene={scene} delve={delve} />;
  }
}

function EndingScreen({ scene, delve }: { readonly scene: Scene; readonly delve: Delve }): ReactElement {
  const { rules, journal } = delve;
  const { state } = scene.moment.frame;
  const { file } = journal;
  const size = rules.resizable ? sizeOf(currentLevel(state).tiles) : undefined;
  const menu = useMenu(
    [
      { label: 'New game', open: () => actions.newDungeon(rules.id, undefined, size) },
      { label: 'Same seed again', open: () => actions.newDungeon(rules.id, state.seed, size) },
      file !== undefined && { label: 'Watch the replay', open: () => actions.replayFile(file) },
      { label: 'Main menu', open: actions.home },
    ],
    ENDING_MENU_WIDTH - 4,
  );
  return (
    <Screen
      {...headingOf(scene)}
      about="The game is over. Wins go into the hall of fame, under History."
      bindings={{ ...menu.bindings, ...sheetBindings(scene), explain: false }}
    >
      <EndingView scene={scene} score={rules.score(state)}>
        {menu.element}
      </EndingView>
    </Screen>
  );
}
