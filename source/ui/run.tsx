import { render } from 'ink';
import { App } from './app';
import { keyRouter } from './kit/keys/router';
import type { Launch } from './launch';
import { actions, useGame } from './store/store';
import { type Capabilities, capabilitiesOf } from './terminal/capabilities';
import { listInput } from './terminal/ink-streams';
import { Terminal } from './terminal/terminal';

export async function runApp(launch: Launch, env: NodeJS.ProcessEnv): Promise<void> {
  const capabilitiesNow = (): Capabilities =>
    capabilitiesOf(useGame.getState().settings, env, process.platform);
  const terminal = new Terminal(capabilitiesNow(), {
    onKey: (key) => keyRouter.press(key),
    onResize: (size) => useGame.setState({ size }),
    isTyping: () => keyRouter.isTyping,
  });
  useGame.setState({ ...capabilitiesNow(), size: terminal.size });
  useGame.subscribe(({ settings }, { settings: old }) => {
    terminal.setMouse(settings.mouse);
    if (settings.colours === old.colours && settings.lettersOnly === old.lettersOnly) return;
    useGame.setState(capabilitiesNow());
    terminal.setCapabilities(capabilitiesNow());
  });
  actions.loadSettings();
  actions.launch(launch);
  terminal.open();
  // In debug mode Ink hands over each whole frame at once, and the terminal works out what changed.
  const app = render(<App />, {
    stdout: terminal.inkOutput,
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
