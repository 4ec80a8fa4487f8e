// The web page's entry, as main.ts is the terminal's.

import { openGameInPage } from './flows/page';
import { session } from './flows/session';
import type { Next } from './flows/step';
import { dialogs } from './host/browser/dialogs';
import { prepareHost } from './host/browser/index';
import { unpack } from './host/browser/packed';
import { PageTerminal } from './host/browser/terminal';
import { runApp } from './ui/app';
import { SMALLEST } from './ui/terminal/capabilities';

async function firstSteps(): Promise<Next> {
  const game = await unpack('game');
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return game && openGameInPage(Buffer.from(await game.arrayBuffer()), visit?.type === 'reload', dialogs);
}

await prepareHost();
session.mode = 'screen';
await runApp(firstSteps, new PageTerminal(document.getElementById('terminal') as HTMLElement, SMALLEST));
