import { type ReactElement, useMemo, useState } from 'react';
import { at, clamp } from '../../../core/lists';
import { actorOf, isOver } from '../../../dungeon/state';
import type { DungeonRecording } from '../../../storage/recording';
import { logOf } from '../../../text/dungeon/log';
import { Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { usePlayback, useTimeout } from '../../components/timers';
import { span } from '../../draw/line';
import type { Sign } from '../../keys/commands';
import { EndingView } from './ending-view';
import { FightView, turnPaneSize } from './fight-view';
import { MapView } from './map-view';
import { headingOf, sheetBindings } from './scene';

const STEP_MS = 600;

export function DungeonReplay({ recording }: { readonly recording: DungeonRecording }): ReactElement {
  const { moments, end } = recording;
  const body = useBody();
  const last = moments.length - 1;
  const [index, setIndex] = useState(0);
  const { messages, lengths } = useMemo(() => logOf(moments), [moments]);
  const playback = usePlayback(index === last);
  useTimeout(playback.delayFor(STEP_MS), index, () => setIndex(index + 1));

  const scene = { moment: at(moments, index), log: messages, logLength: at(lengths, index) };
  const { state } = scene.moment.frame;
  const moveBy =
    (distance: number) =>
    (sign: Sign): void => {
      playback.pause();
      setIndex(clamp(index + sign * distance, 0, last));
    };
  const next = moments[index + 1]?.action;
  return (
    <Screen
      title={`Replay · ${index} of ${last}`}
      status={`${playback.status} · ${headingOf(scene).status}`}
      about="A replay shows a stored game just as it was played."
      labels={playback.labels}
      bindings={{
        ...playback.bindings,
        step: moveBy(1),
        jump: moveBy(last),
        ...sheetBindings(scene),
        explain: false,
      }}
    >
      {isOver(state) ? (
        <EndingView scene={scene} score={end?.score ?? 0} />
      ) : state.fight ? (
        <FightView scene={scene}>
          <Pane
            title={`${actorOf(state)?.name}'s turn`}
            tone="accent"
            {...turnPaneSize(body, state)}
            lines={[next ? [span('Chose: ', 'quiet'), next] : ['The run stops here.']]}
          />
        </FightView>
      ) : (
        <MapView scene={scene} />
      )}
    </Screen>
  );
}
