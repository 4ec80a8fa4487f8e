import { InputError } from '../../core/input-error';
import { cardOf } from '../../flows/card';
import { COPIED, copyToClipboard } from '../../flows/clipboard';
import { webPageOf } from '../../flows/page';
import { isDungeon } from '../../games/dungeon/game';
import { warn } from '../../host/index';
import { RUN_EXTENSION } from '../../storage/folder';
import { newestFile } from '../../storage/history';
import { readRecording } from '../../storage/recording';
import { writeNamedFile } from '../../storage/write-file';
import { type ModeOptions, print, printJson, terminalWriter } from '../output';
import { reviewRun } from './review';

export interface ShareOptions extends ModeOptions {
  readonly html?: string;
}

export async function shareCommand(given: string | undefined, options: ShareOptions): Promise<void> {
  const recording = await readRecording(given ?? newestFile('share'));
  const { html } = options;
  if (html !== undefined) {
    if (html.endsWith(RUN_EXTENSION))
      throw new InputError(`${html}: that names a run file; end the page's name in .html`);
    writeNamedFile(html, await webPageOf(recording), true);
    // The card would wait for the coach.
    if (!options.json) return print([`The page is in ${html}. It opens in any browser.`]);
  }
  const { game } = recording;
  const review = isDungeon(game) && recording.end ? await reviewRun(game, recording, options) : undefined;
  const { lines, code, whyNoCode } = cardOf(recording, review?.accuracy);
  const card = lines.join('\n');
  if (options.json) printJson({ card, code, html });
  else print(lines);
  if (whyNoCode) warn(`this run has no challenge code: ${whyNoCode}`);
  if (!options.json && copyToClipboard(card, terminalWriter())) print(['', COPIED]);
}
