import { type ComponentType, type ReactElement, useLayoutEffect } from 'react';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { type DungeonState, isOver } from '../../../dungeon/state';
import type { Bindings } from '../../../flows/commands';
import type { Recording } from '../../../storage/recording';
import { keyRouter } from '../../kit/keys/router';
import type { OpenGame } from '../../store/store';
import type { GameScreens } from '../games';
import { OverlayContext, Screen } from '../screen';
import { useCoach } from './coach';
import { EndingScreen } from './ending';
import { FightView, leavingTitle } from './fight-view';
import { LevelView } from './map-view';
import { DungeonReplay } from './replay';
import { DungeonReview } from './review';
import { headingOf, partyIllustration, type SceneProps, type Theme, type Turn, useScene } from './scene';
import { TipContext, useTips } from './tips';

/** Only for the key bar: the first key ends the show, and goes to the screen that follows. */
const WHILE_LEAVING: Bindings = { pause: () => {}, back: false, help: false, quit: false };

/** An ending waits for a real pause, even if a key cut the last blow short. A reward only outlasts a burst of keys. */
const PAUSES = {
  ending: { gapMs: 900, leastMs: 450, mostMs: Infinity },
  reward: { gapMs: 350, leastMs: 0, mostMs: 2000 },
};

/** Keeps the keys that were meant for one phase from answering the next. */
function useSlipGuard(state: DungeonState, before: DungeonState | undefined): void {
  useLayoutEffect(() => {
    if (!before || before.phase === state.phase || before.phase === 'muster') return;
    keyRouter.ignoreRepeats();
    if (isOver(state)) keyRouter.awaitPause(PAUSES.ending);
    else if (before.fight && state.phase !== 'explore') keyRouter.awaitPause(PAUSES.reward);
  }, [state, before]);
}

/** `phases` has a screen for each phase of play. */
export function dungeonScreens<Shown extends DungeonFrame, Phase extends string>(
  theme: Theme<Shown>,
  phases: Readonly<Record<Phase, ComponentType<SceneProps<Shown>>>>,
): GameScreens {
  function DungeonPlay({ game }: { readonly game: OpenGame }): ReactElement {
    const { run, ...shown } = game;
    const coach = useCoach(game);
    const pickTip = useTips(game);
    const { scene, left } = useScene({ ...shown, game: run.game, theme } as Turn<Shown>);
    const { state } = scene.moment.frame;
    useSlipGuard(state, left ? undefined : scene.before?.state);
    if (left) {
      return (
        <Screen {...headingOf(scene, left)} about="" bindings={WHILE_LEAVING} labels={{ pause: 'skip' }}>
          {left.state.fight ? (
            <FightView scene={scene} title={leavingTitle(scene)} />
          ) : (
            <LevelView scene={scene} left={left} />
          )}
        </Screen>
      );
    }
    const Current: ComponentType<SceneProps<Shown>> = phases[state.phase as Phase];
    return (
      <OverlayContext value={coach}>
        <TipContext value={pickTip}>
          {isOver(state) ? <EndingScreen scene={scene} run={run} /> : <Current scene={scene} />}
        </TipContext>
      </OverlayContext>
    );
  }
  return {
    portrait: (first) => partyIllustration(theme, (first as Shown).state),
    Play: DungeonPlay,
    Review: (props) => <DungeonReview {...props} theme={theme} />,
    Replay: ({ recording }) => <DungeonReplay recording={recording as Recording<Shown>} theme={theme} />,
  };
}
