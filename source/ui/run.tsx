import { render } from 'ink';
import { App } from './app';
import { keyRouter } from './kit/keys/router';
import type { Launch } from './launch';
import { actions, useGame } from './store/store';
import { depthOf, supportsUnicode } from './terminal/capabilities';
import { listInput } from './terminal/ink-streams';
import { Terminal } from './terminal/terminal';

export async function runApp(launch: Launch, env: NodeJS.ProcessEnv): Promise<void> {
  const capabilities = { depth: depthOf(env), unicode: supportsUnicode(env, process.platform) };
  const terminal = new Terminal(capabilities, {
    onKey: (key) => keyRouter.press(key),
    onResize: (size) => useGame.setState({ size }),
    isTyping: () => keyRouter.isTyping,
  });
  useGame.setState({ ...capabilities, size: terminal.size });
  useGame.subscribe(({ settings }) => terminal.setMouse(settings.mouse));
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
