import { LIMITS } from '../../core/limits';
import type { DungeonFrame } from '../../dungeon/frame';
import { linesIn, readUpTo } from '../../storage/read-file';
import { RunFile } from '../../storage/run-file';

/** The classes with which a stored campaign set out. Only the records up to there are unpacked. */
export async function chosenParty(file: string): Promise<string[]> {
  const lines = linesIn([readUpTo(file, LIMITS.runFileBytes)]);
  const runFile = await RunFile.open(file, lines);
  for (const { entry } of runFile.records(lines, runFile.start)) {
    const { phase, party } = (entry.moment.frame as DungeonFrame).state;
    if (phase !== 'muster') return party.members.map(({ title }) => title);
  }
  return [];
}
