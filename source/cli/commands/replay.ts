import { once } from 'node:events';
import { InputError } from '../../core/input-error';
import { joined, type Moment } from '../../core/moment';
import { readHistory } from '../../storage/history';
import { readRecording, type Recording } from '../../storage/recording';
import { modeOf, type ModeOptions, print, printJson } from '../output';
import { openScreen } from '../screen';

export async function replayCommand(given: string | undefined, options: ModeOptions): Promise<void> {
  const file = given ?? readHistory().games[0]?.file;
  if (file === undefined) throw new InputError('there is no stored game to replay');
  const recording = await readRecording(file);
  const mode = modeOf(options);
  if (mode === 'screen') return openScreen({ save: true, recording });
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

/** As they were printed in play: each command together with the moves that the game then made by itself. */
export function* turnsOf(
  recording: Recording,
): Generator<{ turn: Moment; isFirst: boolean; isLast: boolean }> {
  const { game, length } = recording;
  for (let first = 0, next = 0; first < length; first = next) {
    const moments: Moment[] = [];
    do moments.push(recording.momentAt(next++));
    while (next < length && game.playsItself?.(recording.momentAt(next - 1).frame));
    yield { turn: joined(moments), isFirst: first === 0, isLast: next === length };
  }
}
