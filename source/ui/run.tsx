import { render } from 'ink';
import { App } from './app';
import { keyRouter } from './kit/keys/router';
import type { Launch } from './launch';
import { actions, useGame } from './store/store';
import { speaksUnicode } from './terminal/ascii';
import { depthOf } from './terminal/colours';
import { listInput } from './terminal/list-input';
import { Terminal } from './terminal/terminal';

export async function runApp(launch: Launch, env: NodeJS.ProcessEnv): Promise<void> {
  const abilities = { depth: depthOf(env), unicode: speaksUnicode(env, process.platform) };
  const terminal = new Terminal(abilities, {
    onKey: (key) => keyRouter.press(key),
    onResize: (size) => useGame.setState({ size }),
    isTyping: () => keyRouter.isTyping,
  });
  useGame.setState({ ...abilities, size: terminal.size });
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
