import { once } from 'node:events';
import { challengeLines } from '../../games/game';
import { newestFile } from '../../storage/history';
import { readRecording, type Recording, turnsOf } from '../../storage/recording';
import { modeOf, type ModeOptions, print, printJson } from '../output';
import { show } from '../show';

export async function replayCommand(given: string | undefined, options: ModeOptions): Promise<void> {
  const recording = await readRecording(given ?? newestFile('replay'));
  const mode = modeOf(options);
  if (mode === 'screen')
    return show({ save: true }, async () => (await import('../../flows/play')).replay(recording));
  await printReplay(recording, mode);
}

export async function printReplay(recording: Recording, mode: 'json' | 'plain'): Promise<void> {
  const { game, header, isAssisted } = recording;
  const { narrator } = game;
  for (const { turn, isFirst, isLast } of turnsOf(recording)) {
    if (mode === 'json') printJson({ ...narrator.json(turn), challenge: header.challenge });
    else print(narrator.replay(turn, isFirst, isLast));
    if (mode === 'plain' && isLast) print(challengeLines(game, header, turn.frame, isAssisted));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
