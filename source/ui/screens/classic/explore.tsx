import type { ReactElement } from 'react';
import { Screen } from '../../components/screen';
import { actions } from '../../store/store';
import { MapView } from '../dungeon/map-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { walkTo } from '../dungeon/walking';

export function ExploreScreen({ scene }: SceneProps): ReactElement {
  const { state } = scene.moment.frame;
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${scene.game.words.goal(state)}`}
      labels={{ back: 'menu' }}
      bindings={{ move: actions.act, explore: binding(scene, 'explore'), ...sheetBindings(scene) }}
    >
      <MapView scene={scene} onTile={(point) => walkTo(state, point)} />
    </Screen>
  );
}
