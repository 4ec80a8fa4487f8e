import { realpathSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { extendLog } from '../text/narrator';
import type { Message } from '../text/words';
import { reasonFor } from './faults';
import { LockedFile } from './journal';
import { chunksOf, linesIn } from './read-file';
import { Run } from './run';
import { RunFileReader } from './run-file';
import { hearSignals, isTimeToListen } from './signals';

/** Reads the file in one pass, keeping only the last moment and the end of the log. */
export async function resumeRun(file: string, save: boolean): Promise<Run> {
  const locked = save ? LockedFile.claim(truePathOf(file)) : undefined;
  const lines = linesIn(chunksOf(file, LIMITS.runFileBytes));
  try {
    const runFile = await RunFileReader.open(file, lines);
    const { game, header } = runFile;
    let end = runFile.start;
    let log: readonly Message[] = [];
    for (const cursor of runFile.records(lines, end)) {
      log = extendLog(log, game.narrator.log(cursor.entry.moment));
      end = cursor;
      if (isTimeToListen()) await hearSignals();
    }
    // A file that is cut off before its first record may still say enough to start again.
    const setup = game.setupOf(header, undefined);
    const moment = end.entry?.moment ?? (setup && game.start(setup));
    if (!moment) throw runFile.cutShort();
    if (game.end(moment.frame))
      throw new InputError(`${file}: this game is over; watch it with "crawlbrawl replay"`);
    runFile.checkPlayable(end);
    return new Run(game, header, moment, end.entry ? log : game.narrator.log(moment), locked, end);
  } catch (error) {
    lines.return(undefined);
    locked?.close();
    throw error;
  }
}

/** The path without links, so that a link to a run shares its lock. */
function truePathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${reasonFor(error)}`);
  }
}
