// The one script that the page holds as text. It unpacks the program and starts it.

import { showBanner } from './banner';
import { unpack } from './packed';

function showFailure(error: unknown): void {
  showBanner(`crawlbrawl has stopped (${String(error)}). Reload the page to go on from your last move.`);
}

async function load(): Promise<void> {
  const program = new Blob([(await unpack('program')) ?? ''], { type: 'text/javascript' });
  await import(URL.createObjectURL(program));
}

addEventListener('error', ({ error }) => void (error && showFailure(error)));
addEventListener('unhandledrejection', ({ reason }) => showFailure(reason));
load().catch((error: unknown) =>
  showBanner(`The game can't start: this page is damaged, or the browser is too old (${String(error)}).`),
);
