import { render } from 'ink';
import { App } from './app';
import { keyRouter } from './keys/router';
import type { Launch } from './launch';
import { actions, useGame } from './store/store';
import { listInput } from './terminal/list-input';
import { Terminal } from './terminal/terminal';

export async function runApp(launch: Launch): Promise<void> {
  const terminal = new Terminal({
    onKey: (key) => keyRouter.press(key),
    onResize: (size) => useGame.setState({ size }),
    isTyping: () => keyRouter.isTyping,
  });
  useGame.setState({ size: terminal.size });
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
    actions.closeGame();
  }
}
