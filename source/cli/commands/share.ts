import type { Moment } from '../../core/moment';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { cardOf } from '../../flows/card';
import { COPIED, copyToClipboard } from '../../flows/clipboard';
import { reviewOf } from '../../games/dungeon/coach';
import { isDungeon } from '../../games/dungeon/game';
import { warn } from '../../host/index';
import { newestFile } from '../../storage/history';
import { momentsOf, readRecording } from '../../storage/recording';
import { type ModeOptions, print, printJson, terminalWriter, withProgress } from '../output';

export async function shareCommand(given: string | undefined, options: ModeOptions): Promise<void> {
  const recording = await readRecording(given ?? newestFile('share'));
  const { game } = recording;
  const review = await withProgress(options, (progress) =>
    isDungeon(game) && recording.end
      ? reviewOf(game, momentsOf(recording) as Moment<DungeonFrame>[], progress)
      : undefined,
  );
  const { lines, code, whyNoCode } = cardOf(recording, review?.accuracy);
  const card = lines.join('\n');
  if (options.json) printJson({ card, code });
  else print(lines);
  if (whyNoCode) warn(`this run has no challenge code: ${whyNoCode}`);
  if (!options.json && copyToClipboard(card, terminalWriter())) print(['', COPIED]);
}
