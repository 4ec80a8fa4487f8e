import type { ReactElement } from 'react';
import type { ClassicState } from '../../../classic/state';
import type { Frame } from '../../../core/moment';
import { countTiles, TILE } from '../../../dungeon/level';
import { Screen } from '../../components/screen';
import { type Line, span } from '../../draw/line';
import { legendLines } from '../../draw/map';
import { actions } from '../../store/store';
import { MapView } from '../dungeon/map-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';

type Props = SceneProps<Frame<ClassicState>>;

export function ExploreScreen({ scene }: Props): ReactElement {
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${scene.game.words.goal(scene.moment.frame.state)}`}
      labels={{ back: 'menu' }}
      bindings={{ move: actions.act, explore: binding(scene, 'explore'), ...sheetBindings(scene) }}
    >
      <ClassicMap scene={scene} />
    </Screen>
  );
}

export function ClassicMap({ scene }: Props): ReactElement {
  const notes = (width: number): Line[] => [
    ...leftToClear(scene.moment.frame.state),
    [],
    ...legendLines(scene.game.words.tiles, width),
  ];
  return <MapView scene={scene} sideWidth={40} notes={notes} />;
}

function leftToClear({ levels, depth }: ClassicState): Line[] {
  return [
    [span('Left to clear   Monsters  Treasure', 'quiet')],
    ...levels.map((level, index): Line => {
      const counts = [TILE.monster, TILE.treasure]
        .map((tile) => String(countTiles([level], tile)).padStart(10))
        .join('');
      const isHere = index === depth;
      return [
        span(`Level ${index + 1} ${isHere ? '(here)' : '      '}${counts}`, isHere ? undefined : 'quiet'),
      ];
    }),
  ];
}
