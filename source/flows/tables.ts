import { STANDARD_SPECIES } from '../arena/creature';
import type { Matchup, Species } from '../arena/species';
import { reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { files, host, warn } from '../host/index';
import { readCreatureFiles } from '../import/creature-table';
import type { Warn } from '../import/findings';
import { type EnteredSquad, parseRoster, parseSquads, type RosterFile } from '../import/roster';
import { chunksOf, pngsBeside, readUpTo } from '../storage/read-file';
import { withCommas } from '../text/words';
import { session } from './session';

const TABLE = /\.[ct]sv$/i;
const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;
/** Hidden files, what Windows and Office leave in a folder, and creatures' pictures. */
const NEVER_A_ROSTER = /^(\.|~\$|(thumbs\.db|desktop\.ini)$)|\.png$/i;

function read(file: string): Buffer {
  return readUpTo(file, LIMITS.tableBytes);
}

/** The five, and after them the creatures of any files. */
export function loadCreatures(paths: readonly string[] = [], report: Warn = warn): readonly Species[] {
  return paths.length === 0 ? STANDARD_SPECIES : readCreatureFiles(paths, read, report, pngsBeside);
}

export function loadMatchup(file: string, species: readonly Species[]): Matchup {
  return parseRoster({ ...rosterAt(file), team: undefined }, species, warn);
}

/** The teams of any files and folders, after those that are there `earlier`. */
export function loadSquads(
  rosters: readonly string[],
  species: readonly Species[],
  report: Warn = warn,
  earlier?: readonly EnteredSquad[],
): readonly EnteredSquad[] {
  return parseSquads(rostersAt(rosters), species, report, earlier);
}

/** Each file once, however often it is named. A page can't be given a folder, so files picked together count as one. */
export function rostersAt(paths: readonly string[]): RosterFile[] {
  const all =
    host.isPage && paths.length > 1
      ? rostersAmong(paths)
      : paths.flatMap((path) => (files.kindOf(path) === 'folder' ? rostersIn(path) : rosterAt(path)));
  if (all.length === 0 && paths.length > 0) throw new InputError('there is no roster among these files');
  const rosters = [...new Map(all.map((roster) => [files.resolve(roster.file), roster])).values()];
  if (rosters.length > LIMITS.leagueFiles)
    throw new InputError(`${withCommas(rosters.length)} files are past the limit of ${LIMITS.leagueFiles}`);
  return rosters;
}

function rosterAt(file: string): RosterFile {
  return { file, read: () => read(file), readPng: pngsBeside(file), team: stemOf(files.basename(file)) };
}

/** A Mac spells an accent in a file's name as two characters. */
function stemOf(name: string): string {
  return name.replace(/(?<=.)(\.(csv|tsv|txt|xlsx?|ods|numbers))+$/i, '').normalize();
}

function rostersIn(folder: string): RosterFile[] {
  const rosters = rostersAmong(namesIn(folder).map((name) => files.join(folder, name)));
  if (rosters.length === 0) throw new InputError(`${folder}: there is no roster in this folder`);
  return rosters;
}

/** In the order of their names. A workbook is kept, to be refused, unless it has been saved as a table too. */
function rostersAmong(paths: readonly string[]): RosterFile[] {
  const creatureFiles = (session.givenCreatures?.files ?? session.settings.creatures).map((file) =>
    files.resolve(file),
  );
  const stems = new Set(paths.filter((path) => TABLE.test(path)).map(stemOf));
  return paths
    .filter((path) => !NEVER_A_ROSTER.test(files.basename(path)))
    .filter((path) => !(WORKBOOK.test(path) && stems.has(stemOf(path))))
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
    .map((path) => ({ ...rosterAt(path), isDoubtful: !TABLE.test(path) && !WORKBOOK.test(path) }))
    .filter(
      ({ file }) =>
        files.kindOf(file) !== 'other' && !holdsResults(file) && !creatureFiles.includes(files.resolve(file)),
    );
}

function namesIn(folder: string): string[] {
  try {
    return files.namesIn(folder);
  } catch (error) {
    throw new InputError(`${folder}: ${reasonFor(error)}`);
  }
}

/** The results of a league may well have been saved among its rosters. */
function holdsResults(file: string): boolean {
  try {
    const [start] = chunksOf(file, LIMITS.tableBytes);
    return /^\W*team\W+played\W+won\W/.test(start?.toString('utf8', 0, 100) ?? '');
  } catch {
    return false;
  }
}
