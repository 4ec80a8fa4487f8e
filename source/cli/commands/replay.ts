import { once } from 'node:events';
import { InputError } from '../../core/input-error';
import { readHistory } from '../../storage/history';
import { readRecording, type Recording, turnsOf } from '../../storage/recording';
import { modeOf, type ModeOptions, print, printJson } from '../output';
import { show } from '../show';

export async function replayCommand(given: string | undefined, options: ModeOptions): Promise<void> {
  const file = given ?? readHistory().games[0]?.file;
  if (file === undefined) throw new InputError('there is no stored game to replay');
  const recording = await readRecording(file);
  const mode = modeOf(options);
  if (mode === 'screen')
    return show({ save: true }, async () => (await import('../../flows/play')).replay(recording));
  await printReplay(recording, mode);
}

export async function printReplay(recording: Recording, mode: 'json' | 'plain'): Promise<void> {
  const { narrator } = recording.game;
  for (const { turn, isFirst, isLast } of turnsOf(recording)) {
    if (mode === 'json') printJson(narrator.json(turn));
    else print(narrator.replay(turn, isFirst, isLast));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
