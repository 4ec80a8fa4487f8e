import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STANDARD_SPECIES } from '../arena/creature';
import type { Species } from '../arena/species';
import { InputError } from '../core/input-error';
import { typedPath } from '../storage/typed-path';
import { writeTable } from '../storage/write-file';
import { csvOf, type CsvValue } from '../text/csv';
import { listed } from '../text/words';
import { changeSettings, session } from './session';
import { ask, askYesOrNo, type MenuItems, type Next, page, type Question } from './step';
import { loadCreatures } from './tables';

// The files that a player names in a menu: tables to load, and tables to save.

/** Asks again for as long as `open` finds fault with the file. */
export function askForFile(
  title: string,
  text: string,
  open: (file: string) => Next,
  offer?: string,
): Question {
  const answer = (typed: string): Next => {
    if (typed === '') throw new InputError('the path is missing');
    return open(resolve(typedPath(typed)));
  };
  return ask({ title, text, picture: 'arena', field: 'path', offer, answer });
}

/** Asks where, and asks again before it replaces a file. */
export function saveTable(title: string, offer: string, rows: readonly (readonly CsvValue[])[]): Question {
  const save = (file: string, mayReplace: boolean): Next =>
    writeTable(file, csvOf(rows), mayReplace)
      ? page('Saved', [`The table is in ${file}`])
      : askYesOrNo(title, `${file} is already there. Replace it?`, () => save(file, true));
  const text = 'Type a path for the table. It is saved as CSV, which a spreadsheet can open.';
  return askForFile(title, text, (file) => save(file, false), offer);
}

export function examplePath(name: string): string {
  // From the built file in dist/.
  return fileURLToPath(new URL(`../assets/examples/${name}`, import.meta.url));
}

/** The five and the player's own. The file is read each time, since it may have been edited. */
export function ownSpecies(): readonly Species[] {
  try {
    return session.givenSpecies ?? loadCreatures(session.settings.creatures, () => undefined);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    session.warn(`Your creature file no longer loads: ${error.causes[0]}`);
    return STANDARD_SPECIES;
  }
}

export function creatureFileItems(): MenuItems {
  const { creatures } = session.settings;
  const remember = (files: readonly string[], news: string): void => {
    session.givenSpecies = undefined;
    session.notify(news);
    changeSettings({ creatures: files });
  };
  const load = (file: string): void => {
    const own = loadCreatures([file], session.warn).slice(STANDARD_SPECIES.length);
    remember([file], `Loaded, and remembered: ${listed(own.map(({ name }) => name))}.`);
  };
  const text = 'Type the path of a table with the columns type, attack, defense, armor and strength.';
  return [
    {
      label: 'Load your own creatures',
      note: 'From a table; they are remembered',
      open: () => askForFile('Your creatures', text, load, creatures.at(-1) ?? examplePath('creatures.csv')),
    },
    (creatures.length > 0 || session.givenSpecies !== undefined) && {
      label: 'Put your creatures away',
      note: 'Back to the five; their file stays',
      open: () => remember([], 'Your creatures are put away. Their file stays.'),
    },
  ];
}
