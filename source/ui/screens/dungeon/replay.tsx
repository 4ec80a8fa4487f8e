import { type ReactElement, useMemo } from 'react';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { isOver } from '../../../dungeon/state';
import { playOn, shareStep } from '../../../flows/play';
import type { DungeonGame } from '../../../games/dungeon/game';
import type { Game } from '../../../games/game';
import type { Recording } from '../../../storage/recording';
import { type Message, say } from '../../../text/words';
import { indented, wrap } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { useReplay, useTimeout } from '../../kit/timers';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { chronicleBinding, EndingView } from './ending';
import { turnPaneWidth } from './fight-layout';
import { FightView, leavingTitle } from './fight-view';
import { LevelView } from './map-view';
import { headingOf, pageBindings, type Theme, useScene } from './scene';

interface Props<Shown extends DungeonFrame> {
  readonly recording: Recording<Shown>;
  readonly theme: Theme<Shown>;
}

/** The rest between one move's show and the next move. */
const STEP_MS = 350;
/** How many moves back the log pane looks, and the page of all messages. */
const LOOK_BACK = { pane: 60, page: 2000 };

function logUpTo(recording: Recording, index: number, moves: number): Message[] {
  const log: Message[] = [];
  for (let earlier = Math.max(0, index - moves); earlier <= index; earlier++)
    log.push(...recording.game.narrator.log(recording.momentAt(earlier)));
  return log;
}

/** The coming move in the words of the log, since a command such as `target 2` tells a viewer nothing. */
function nextAfter(recording: Recording, index: number): Message {
  if (index === recording.length - 1) return say('The run stops here.');
  const moment = recording.momentAt(index + 1);
  return say(`Next: ${recording.game.narrator.log(moment)[0]?.text ?? moment.command}`, 'quiet');
}

export function DungeonReplay<Shown extends DungeonFrame>({ recording, theme }: Props<Shown>): ReactElement {
  const { index, last, playback, advance, seeking } = useReplay(recording);
  const turn = useMemo(() => {
    const before = index > 0 ? recording.momentAt(index - 1).frame : undefined;
    const log = logUpTo(recording, index, LOOK_BACK.pane);
    const game = recording.game as Game as DungeonGame;
    return { game, theme, moment: recording.momentAt(index), before, turn: index, log };
  }, [recording, theme, index]);
  const { scene, left } = useScene(turn, playback.speed);
  const rest = playback.delayFor(STEP_MS);
  useTimeout(left || rest === undefined ? undefined : rest + scene.show.ms(), index, advance);
  const { state } = left ?? scene.moment.frame;
  const width = turnPaneWidth(useBody()) - 4;
  const next = state.fight && !left ? wrap(nextAfter(recording, index), width, 0) : [];
  const messages = (): Message[] => logUpTo(recording, index, LOOK_BACK.page);
  return (
    <Screen
      title={`Replay · ${index} of ${last}`}
      status={`${playback.status} · ${headingOf(scene).status}`}
      about="A replay shows a stored game just as it was played. Playing on starts a new run from this move, which is not ranked; the stored one stays as it is."
      labels={{ ...playback.labels, explain: isOver(state) ? 'chronicle' : '' }}
      bindings={{
        ...playback.bindings,
        ...seeking,
        playOn: !isOver(scene.moment.frame.state) && (() => actions.choose(() => playOn(recording, index))),
        explain: isOver(state) ? chronicleBinding(scene) : pageBindings(scene).explain,
        share: isOver(state) && (() => actions.choose(() => shareStep(recording))),
        party: pageBindings(scene).party,
        messages: () => actions.showPage({ title: 'Messages', messages: messages(), startAtEnd: true }),
      }}
    >
      {isOver(state) ? (
        <EndingView scene={scene} played={recording} score={recording.end?.score ?? 0} />
      ) : state.fight ? (
        <FightView scene={scene} title={left && leavingTitle(scene)}>
          <Lines lines={indented(next.slice(0, PARTY_LIMIT))} width={width + 1} />
        </FightView>
      ) : (
        <LevelView scene={scene} left={left} />
      )}
    </Screen>
  );
}
