import { STANDARD_SPECIES } from '../arena/creature';
import type { Matchup, Species, Squad } from '../arena/species';
import { LIMITS } from '../core/limits';
import { warn } from '../host/index';
import { readCreatureFiles } from '../import/creature-table';
import type { Warn } from '../import/findings';
import { parseRoster, parseSquads } from '../import/roster';
import { pngsBeside, readUpTo } from '../storage/read-file';

function read(file: string): Buffer {
  return readUpTo(file, LIMITS.tableBytes);
}

/** The five, and after them the creatures of any files. */
export function loadCreatures(files: readonly string[] = [], report: Warn = warn): readonly Species[] {
  return files.length === 0 ? STANDARD_SPECIES : readCreatureFiles(files, read, report, pngsBeside);
}

export function loadSquads(file: string, species: readonly Species[], report: Warn = warn): readonly Squad[] {
  return parseSquads(file, read(file), species, report);
}

export function loadMatchup(file: string, species: readonly Species[]): Matchup {
  return parseRoster(file, read(file), species, warn);
}
