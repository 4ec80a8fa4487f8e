import { LIMITS } from '../../core/limits';
import type { Frame } from '../../core/moment';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { linesIn, readUpTo } from '../../storage/read-file';
import { RunFileReader } from '../../storage/run-file';

/** The frame in which a stored game set out, with its party chosen. Only the records up to there are unpacked. */
export async function outsetOf(file: string): Promise<Frame | undefined> {
  const lines = linesIn([readUpTo(file, LIMITS.runFileBytes)]);
  const runFile = await RunFileReader.open(file, lines);
  for (const { entry } of runFile.records(lines, runFile.start))
    if ((entry.moment.frame as DungeonFrame).state.phase !== 'muster') return entry.moment.frame;
  return undefined;
}
