import type { ReactElement } from 'react';
import { opensNextStep } from '../../../games/game';
import type { Run } from '../../../storage/run';
import { useMenu } from '../../components/menu';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { chronicleBinding, ENDING_MENU_WIDTH, EndingView } from './ending-view';
import { headingOf, type SceneProps, sheetBindings } from './scene';

export function EndingScreen({ scene, run }: SceneProps & { readonly run: Run }): ReactElement {
  const { game, file } = run;
  const { seed, size, difficulty = 0 } = run.header;
  const end = game.end(run.moment.frame);
  const menu = useMenu(
    [
      opensNextStep(game, run.header, run.moment.frame) && {
        label: `Try difficulty ${difficulty + 1}`,
        open: () => actions.newGame(game, { difficulty: difficulty + 1 }),
      },
      { label: 'New game', open: () => actions.newGame(game, { size, difficulty }) },
      { label: 'Same seed again', open: () => actions.newGame(game, { seed, size, difficulty }) },
      file !== undefined && { label: 'Watch the replay', open: () => actions.replay(file) },
      { label: 'Main menu', open: actions.home },
    ],
    ENDING_MENU_WIDTH - 4,
  );
  return (
    <Screen
      {...headingOf(scene)}
      about="The game is over. Wins go into the hall of fame, under History."
      bindings={{ ...menu.bindings, ...sheetBindings(scene), explain: chronicleBinding(scene) }}
      labels={{ explain: 'chronicle' }}
    >
      <EndingView scene={scene} score={end?.score ?? 0}>
        {menu.element}
      </EndingView>
    </Screen>
  );
}
