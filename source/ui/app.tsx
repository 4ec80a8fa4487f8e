import { render, Text, useApp } from 'ink';
import { memo, type ReactElement, useLayoutEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { remember } from '../core/lists';
import type { Size } from '../dungeon/level';
import { session } from '../flows/session';
import type { Next, Trail, View } from '../flows/step';
import type { Terminal } from '../host/host';
import type { Key } from '../host/keys';
import { CoveredContext, type Display, DisplayContext } from './kit/display';
import { keyRouter } from './kit/keys/router';
import { useLatest } from './kit/use-latest';
import { CodexScreen } from './screens/codex';
import { DuelTableScreen } from './screens/duel-table';
import { GameScreen, ReplayScreen, ReviewScreen } from './screens/games';
import { HistoryScreen } from './screens/history';
import { KeysScreen } from './screens/keys';
import { MenuScreen, PageScreen, QuestionScreen, WorkScreen } from './screens/steps';
import { CreaturesScreen } from './screens/teams/creatures';
import { TeamEditorScreen, TeamEntryScreen, TeamsScreen } from './screens/teams/teams';
import { actions, useAppStore } from './store/store';
import { type Capabilities, capabilitiesOf, isTooSmall, SMALLEST } from './terminal/capabilities';
import { listInput } from './terminal/ink-streams';
import { Monitor } from './terminal/monitor';

export async function runApp(
  first: (() => Next | Promise<Next>) | undefined,
  terminal: Terminal,
): Promise<void> {
  const capabilitiesNow = (): Capabilities =>
    capabilitiesOf(session.settings, terminal.env, terminal.platform);
  session.writeToTerminal = (sequence) => terminal.write(sequence);
  await actions.start(first);
  const monitor = new Monitor(terminal, capabilitiesNow(), {
    onKey: (key) => keyRouter.press(key),
    onResize: (size) => useAppStore.setState({ size }),
    isTyping: () => keyRouter.isTyping,
  });
  const adapt = (): void => {
    const capabilities = capabilitiesNow();
    session.lacksPictures = !canDrawPictures(capabilities);
    useAppStore.setState({ ...capabilities, size: monitor.size });
    monitor.setCapabilities(capabilities);
  };
  adapt();
  terminal.setMouse?.(session.settings.mouse);
  useAppStore.subscribe(({ settings }, { settings: old }) => {
    terminal.setMouse?.(settings.mouse);
    if (settings.colours !== old.colours || settings.lettersOnly !== old.lettersOnly) adapt();
  });
  monitor.open();
  // In debug mode Ink hands over each whole frame at once, and the painter works out what changed.
  const app = render(<App />, {
    stdout: monitor.inkOutput,
    stdin: listInput.stream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  try {
    await app.waitUntilExit();
  } finally {
    terminal.close();
  }
}

function canDrawPictures({ depth, unicode }: Capabilities): boolean {
  return unicode && depth >= 4;
}

const stepKeys = new WeakMap<object, number>();
let stepsSeen = 0;

/** Every step of the trail stays mounted, so that the way back finds each screen as it was left. */
function App(): ReactElement {
  const { size, depth, unicode, settings, trail, page } = useAppStore(
    useShallow(({ game, notice, warning, ...rest }) => rest),
  );
  const display = useMemo(
    (): Display => ({
      ...settings,
      body: {
        width: Math.max(SMALLEST.width, size.width),
        height: Math.max(SMALLEST.height, size.height) - 2,
      },
      depth,
      unicode,
      hasPictures: settings.pictures && canDrawPictures({ depth, unicode }),
      notify: actions.notify,
    }),
    [size, depth, unicode, settings],
  );
  const tooSmall = isTooSmall(size);
  const top = tooSmall || page ? undefined : trail.at(-1);
  return (
    <DisplayContext value={display}>
      {trail.map((step) => (
        <CoveredContext key={remember(stepKeys, step, () => ++stepsSeen)} value={step !== top}>
          <StepScreen step={step} />
        </CoveredContext>
      ))}
      <CoveredContext value={tooSmall}>{page && <PageScreen key={page.title} page={page} />}</CoveredContext>
      {tooSmall && <TooSmall size={size} />}
    </DisplayContext>
  );
}

const StepScreen = memo(function StepScreen({ step }: { readonly step: Trail[number] }): ReactElement {
  switch (step.kind) {
    case 'menu':
      return <MenuScreen menu={step} />;
    case 'question':
      return <QuestionScreen question={step} />;
    case 'work':
      return <WorkScreen work={step} />;
    case 'play':
      return <GameScreen />;
    case 'replay':
      return <ReplayScreen {...step} />;
    case 'view':
      return viewScreen(step.screen);
  }
});

function viewScreen(screen: View['screen']): ReactElement {
  switch (screen.name) {
    case 'codex':
      return <CodexScreen {...screen} />;
    case 'creatures':
      return <CreaturesScreen species={screen.species} />;
    case 'duel-table':
      return <DuelTableScreen species={screen.species} />;
    case 'history':
      return <HistoryScreen first={screen.filter} />;
    case 'keys':
      return <KeysScreen />;
    case 'review':
      return <ReviewScreen {...screen} />;
    case 'team-editor':
      return <TeamEditorScreen {...screen} />;
    case 'team-entry':
      return <TeamEntryScreen {...screen} />;
    case 'teams':
      return <TeamsScreen {...screen} />;
  }
}

function TooSmall({ size }: { readonly size: Size }): ReactElement {
  const { exit } = useApp();
  const press = ({ name }: Key): boolean => {
    if (name === 'q') exit();
    return true;
  };
  const target = useLatest({ isTyping: false, press });
  useLayoutEffect(() => keyRouter.attach(target), [target]);
  return (
    <Text>{`Too small: ${size.width}x${size.height}.\nNeeds ${SMALLEST.width}x${SMALLEST.height}.\nEnlarge it, or\nq to quit.`}</Text>
  );
}
