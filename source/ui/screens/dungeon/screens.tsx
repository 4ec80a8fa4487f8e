import { type ReactElement, useLayoutEffect } from 'react';
import type { DungeonFrame } from '../../../dungeon/frame';
import { isOver } from '../../../dungeon/state';
import { keyRouter } from '../../keys/router';
import type { Play } from '../../store/state';
import type { GameScreens } from '../games';
import { EndingScreen } from './ending';
import { DungeonReplay } from './replay';
import type { DungeonLook, Scene } from './scene';

export function dungeonScreens<Shown extends DungeonFrame, Phase extends string>(
  look: DungeonLook<Shown, Phase>,
): GameScreens {
  function DungeonPlay({ play: { run, ...shown } }: { readonly play: Play }): ReactElement {
    const scene = { ...shown, game: run.game } as Scene<Shown>;
    const { state } = scene.moment.frame;
    const isNewQuestion =
      state.phase !== 'explore' && state.phase !== (scene.before?.state.phase ?? state.phase);
    useLayoutEffect(() => {
      if (isNewQuestion) keyRouter.ignoreRepeats();
    }, [isNewQuestion, state]);
    if (isOver(state)) return <EndingScreen scene={scene} run={run} />;
    const Current: DungeonLook<Shown, Phase>['MapView'] = look.phases[state.phase as Phase];
    return <Current scene={scene} />;
  }
  return {
    Play: DungeonPlay,
    Replay: ({ recording }) => <DungeonReplay recording={recording} look={look} />,
  };
}
