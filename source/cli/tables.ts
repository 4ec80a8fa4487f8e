import { STANDARD_SPECIES } from '../arena/creature';
import type { Matchup, Species, Squad } from '../arena/species';
import { LIMITS } from '../core/limits';
import { parseCreatures } from '../import/creature-table';
import type { Warn } from '../import/findings';
import { parseRoster, parseSquads } from '../import/roster';
import { warn } from '../storage/faults';
import { readUpTo } from '../storage/read-file';

/** The five, and after them those of the file, if there is one. */
export function loadCreatures(file: string | undefined, report: Warn = warn): readonly Species[] {
  return file === undefined
    ? STANDARD_SPECIES
    : parseCreatures(file, readUpTo(file, LIMITS.tableBytes), report);
}

export function loadSquads(file: string, species: readonly Species[]): readonly Squad[] {
  return parseSquads(file, readUpTo(file, LIMITS.tableBytes), species, warn);
}

export function loadMatchup(file: string, species: readonly Species[]): Matchup {
  return parseRoster(file, readUpTo(file, LIMITS.tableBytes), species, warn);
}
