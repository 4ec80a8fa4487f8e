import { STANDARD_SPECIES } from '../../arena/creature';
import type { Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { reasonFor, warn } from '../../storage/faults';
import { readSettings, saveSettings } from '../../storage/settings';
import { listed } from '../../text/words';
import { print } from '../output';
import { loadCreatures } from '../tables';
import { askForFile } from './files';
import type { Item } from './menu';
import { session } from './session';

/** The player's creature file. A choice made in this run holds even if it could not be saved. */
let ownFile: string | undefined;

/** What a script gets never depends on the settings. */
export function recallCreatures(): void {
  if (session.isScript) return;
  const { settings, warnings } = readSettings();
  for (const warning of warnings) warn(`settings.json: ${warning}.`);
  [ownFile] = settings.creatures;
}

/** The five and the player's own. The file is read each time, since it may have been edited. */
export function ownSpecies(): readonly Species[] {
  try {
    return loadCreatures(ownFile === undefined ? [] : [ownFile], () => undefined);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print([`Your creature file no longer loads: ${error.causes[0]}.`]);
    return STANDARD_SPECIES;
  }
}

export function creatureItems(): Item[] {
  const putAway = (): void => {
    remember(undefined);
    print(['Your creatures are put away. Their file stays.']);
  };
  return [
    { label: 'Load your own creatures', open: adopt },
    ...(ownFile === undefined ? [] : [{ label: 'Put your creatures away', open: putAway }]),
  ];
}

function adopt(): Promise<void> {
  const load = (file: string): void => {
    const own = loadCreatures([file]).slice(STANDARD_SPECIES.length);
    remember(file);
    print([`Loaded, and remembered: ${listed(own.map(({ name }) => name))}.`]);
  };
  return askForFile(
    'Type the path of a table with the columns type, attack, defense, armor and strength.',
    load,
    ownFile,
  );
}

function remember(creatures: string | undefined): void {
  ownFile = creatures;
  try {
    saveSettings({ creatures: creatures === undefined ? [] : [creatures] });
  } catch (error) {
    warn(`The settings are not saved: ${reasonFor(error)}.`);
  }
}
