import { reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { times } from '../core/lists';
import { isSameRound } from '../games/dungeon/game';
import { VERSION } from '../games/game';
import type { LockedFile } from '../host/host';
import { files, host } from '../host/index';
import { extendLog } from '../text/narrator';
import { counted, type Message } from '../text/words';
import { newRunPath } from './folder';
import type { RunHeader } from './format';
import { chunksOf, linesIn } from './read-file';
import { type Recording, startingParty } from './recording';
import { Run } from './run';
import { RunFileReader } from './run-file';
import { hearSignals, isTimeToListen } from './signals';

/** Reads the file in one pass, keeping only the last moment and the end of the log. */
export async function resumeRun(
  file: string,
  save: boolean,
  mayBeOver?: (header: RunHeader) => boolean,
): Promise<Run> {
  const locked = save ? await claim(file) : undefined;
  const lines = linesIn(chunksOf(file, LIMITS.runFileBytes));
  try {
    const runFile = await RunFileReader.open(file, lines);
    const { game, header } = runFile;
    let end = runFile.start;
    let log: readonly Message[] = [];
    for (const cursor of runFile.records(lines, end)) {
      if (!cursor.isHint) log = extendLog(log, game.narrator.log(cursor.entry.moment));
      end = cursor;
      if (isTimeToListen()) await hearSignals();
    }
    // A file that is cut off before its first record may still say enough to start again.
    const setup = game.setupOf(header, undefined);
    const moment = end.entry?.moment ?? (setup && game.start(setup));
    if (!moment) throw runFile.cutShort();
    if (game.end(moment.frame) && !mayBeOver?.(header))
      throw new InputError(`${file}: this game is over; watch it with "crawlbrawl replay"`);
    runFile.checkPlayable(end);
    return new Run(
      game.withContentOf?.(moment.frame) ?? game,
      header,
      moment,
      end.entry ? log : game.narrator.log(moment),
      {
        file: locked,
        end,
        isAssisted: end.isAssisted,
      },
    );
  } catch (error) {
    lines.return(undefined);
    locked?.close();
    throw error;
  }
}

/** How many earlier moves the log of a run that is played on begins with. */
const MOVES_IN_LOG = 30;

/** A new run from the state after so many commands, with the same dice to come. The recording's file is not touched. */
export function playOnFrom(recording: Recording, move: number, save: boolean): Run {
  const { game, header, length } = recording;
  if (game.family !== 'dungeon')
    throw new InputError(`this is a ${game.family}, and only a dungeon can be played on`);
  if (move >= length)
    throw new InputError(`there is no move ${move}: this run has ${counted(length - 1, 'move')}`);
  const moment = recording.momentAt(move);
  if (game.end(moment.frame))
    throw new InputError(`the game is over after move ${move}; play on from an earlier one`);
  recording.checkPlayable?.(move);
  const earlier = times(Math.min(move + 1, MOVES_IN_LOG), (back) =>
    recording.momentAt(move - back),
  ).reverse();
  const run = new Run(
    game,
    { ...header, version: VERSION, bot: undefined, party: startingParty(recording), at: host.now() },
    moment,
    earlier.flatMap((each) => game.narrator.log(each)),
    { file: save ? files.create(newRunPath(game.family)) : undefined, isAssisted: true },
  );
  const round: string[] = [];
  for (
    let next = move + 1;
    next < length && isSameRound(moment.frame, recording.momentAt(next - 1).frame);
    next++
  )
    round.push(recording.momentAt(next).command ?? '');
  if (round.length > 0) run.firstTry = round;
  return run;
}

async function claim(file: string): Promise<LockedFile> {
  try {
    return await files.claim(file);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${file}: ${reasonFor(error)}`);
  }
}
