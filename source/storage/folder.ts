import { codeOf, reasonFor } from '../core/faults';
import { files, host } from '../host/index';

export const RUN_EXTENSION = '.jsonl';
/** Some editors add `.txt` unasked, and then hide it. */
export const CAMPAIGN_FILE = /^[^.].*\.(ya?ml|json)(\.txt)?$/i;

export function inHome(name: string): string {
  return files.join(files.home(), name);
}

export function examplePath(name: string): string {
  return files.join(files.examples(), name);
}

export function runsFolder(): string {
  return inHome('runs');
}

export function campaignsFolder(): string {
  return inHome('campaigns');
}

/** The paths of the wanted files in a folder, by name. A folder that is not there is empty, and no fault. */
export function filesIn(
  folder: string,
  isWanted: (name: string) => boolean,
  onFault?: (fault: string) => void,
): string[] {
  try {
    return files
      .namesIn(folder)
      .filter(isWanted)
      .sort()
      .map((name) => files.join(folder, name));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') onFault?.(`${folder}: ${reasonFor(error)}`);
    return [];
  }
}

/** The name comes from the time and chance alone: nothing that a user typed becomes part of a path. */
export function newRunPath(game: string): string {
  const stamp = new Date(host.now()).toISOString().replace(/[-:.]/g, '');
  return files.join(
    runsFolder(),
    `${stamp}-${game}-${Math.random().toString(36).slice(2, 8)}${RUN_EXTENSION}`,
  );
}
