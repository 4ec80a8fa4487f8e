import { ownAmong } from '../arena/creature';
import type { Species } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import type { FileDialogs, PathTyping } from '../host/host';
import { files } from '../host/index';
import type { Warn } from '../import/findings';
import { CAMPAIGN_FILE, campaignsFolder, examplePath } from '../storage/folder';
import { withByteOrderMark, writeNamedFile } from '../storage/write-file';
import { csvOf, type CsvValue } from '../text/csv';
import { listed, listedBriefly } from '../text/words';
import { changeSettings, session } from './session';
import {
  ask,
  askYesOrNo,
  type Menu,
  menu,
  type MenuItems,
  type Next,
  page,
  type Question,
  type Step,
} from './step';
import { loadCreatures } from './tables';

// The files that a player names in a menu: tables to load, and tables to save.

const PICTURE = /\.png$/i;

/** Asks again for as long as `open` finds fault with the file. `wanted` is such as "a campaign". */
export function askForFile(
  title: string,
  wanted: string,
  open: (file: string) => Next | Promise<Next>,
  offer?: string,
): Question | Menu {
  const { dialogs } = files;
  if (dialogs.kind === 'typed') return askForPath(dialogs, title, `Type the path of ${wanted}.`, open, offer);
  const openOne = (picked: readonly string[]): Next | Promise<Next> => {
    const [file, another] = picked.filter((each) => !PICTURE.test(each));
    if (file === undefined || another !== undefined)
      throw new InputError('choose one file, and with it only its pictures');
    return open(file);
  };
  return askToPick(dialogs, title, wanted, openOne, offer);
}

/** The same where several may be given. */
export function askForFiles(title: string, wanted: string, open: (paths: readonly string[]) => Next): Step {
  const { dialogs } = files;
  if (dialogs.kind === 'dialogs') return askToPick(dialogs, title, wanted, open);
  const step = askForPath(dialogs, title, `Type the path of ${wanted}.`, (file) => open([file]));
  const answer = (typed: string): Next | Promise<Next> => {
    const paths = dialogs.pathsOf(typed);
    return paths.length > 1 ? open(paths.map((path) => files.resolve(path))) : step.answer(typed);
  };
  return { ...step, answer };
}

function askToPick(
  dialogs: FileDialogs,
  title: string,
  wanted: string,
  open: (picked: readonly string[]) => Next | Promise<Next>,
  offer?: string,
): Menu {
  const choose = async (): Promise<Next> => {
    const picked = await pickFiles(dialogs);
    return picked.length > 0 ? open(picked) : undefined;
  };
  return menu({
    title: `${title} · File`,
    picture: 'arena',
    lasts: 'question',
    text: `Choose ${wanted}.`,
    items: () => [
      { label: 'Choose a file', note: 'From this device', open: choose },
      offer !== undefined && {
        label: `Take ${files.basename(offer)}`,
        note: offer.startsWith(examplePath('/')) ? 'An example' : 'As it was when you chose it',
        open: () => open([offer]),
      },
    ],
  });
}

function askForPath(
  typing: PathTyping,
  title: string,
  text: string,
  open: (file: string) => Next | Promise<Next>,
  offer?: string,
): Question {
  const answer = (typed: string): Next | Promise<Next> => {
    if (typed === '') throw new InputError('the path is missing');
    return open(files.resolve(typing.pathOf(typed)));
  };
  return ask({ title, text, picture: 'arena', field: 'path', offer, answer });
}

/**
 * Copies what the player picks into the page's files. A campaign goes with its pictures where Mods lists it. Any other
 * file keeps its bare name, since that is all that the player knows it by.
 */
async function pickFiles(dialogs: FileDialogs): Promise<string[]> {
  const picked = await dialogs.pick(LIMITS.tableBytes);
  const folder = picked.some(({ name }) => CAMPAIGN_FILE.test(name)) ? campaignsFolder() : files.home();
  for (const { name, bytes } of picked) files.replace(files.join(folder, name), bytes);
  return picked.map(({ name }) => files.join(folder, name));
}

/** Asks where, and asks again before it replaces a file. In the page, it is a download. */
export function saveFile(title: string, what: string, offer: string, content: string): Step {
  const { dialogs } = files;
  if (dialogs.kind === 'dialogs') {
    dialogs.download(offer, content);
    return page('Saved', [`The ${what} is among your downloads, as ${offer}`]);
  }
  const save = (file: string, mayReplace: boolean): Next =>
    writeNamedFile(file, content, mayReplace)
      ? page('Saved', [`The ${what} is in ${file}`])
      : askYesOrNo(title, `${file} is already there. Replace it?`, () => save(file, true));
  return askForPath(dialogs, title, `Type a path for the ${what}.`, (file) => save(file, false), offer);
}

export function saveTable(title: string, offer: string, rows: readonly (readonly CsvValue[])[]): Step {
  return saveFile(title, 'table', offer, withByteOrderMark(csvOf(rows)));
}

const ignore: Warn = () => undefined;

/** What is wrong with these creature files, if anything. */
function faultIn(files: readonly string[]): string | undefined {
  try {
    return void loadCreatures(files, ignore);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.causes[0];
  }
}

/** The creature files in use that still load, so that one that is gone or spoilt costs no other. */
function workingFiles(warn: Warn): string[] {
  const working: string[] = [];
  for (const file of session.givenCreatures?.files ?? session.settings.creatures) {
    const fault = faultIn([...working, file]);
    if (fault) warn(`Your creature file no longer loads: ${fault}`);
    else working.push(files.resolve(file));
  }
  return working;
}

/** The five and the player's own. The files are read each time, since they may have been edited. */
export function ownSpecies(warn: Warn = session.warn): readonly Species[] {
  return session.givenCreatures?.species ?? loadCreatures(workingFiles(warn), ignore);
}

/** The names of the player's own creatures, for a menu to show as loaded. */
export function loadedNames(species: readonly Species[] = ownSpecies(ignore)): string[] {
  return ownAmong(species).map(({ name }) => name);
}

export function creatureFileItems(): MenuItems {
  const [{ creatures }, names] = [session.settings, loadedNames()];
  const remember = (files: readonly string[], news: string): void => {
    session.givenCreatures = undefined;
    session.notify(news);
    changeSettings({ creatures: files });
  };
  const load = (file: string): void => {
    const files = [...workingFiles(session.warn).filter((other) => other !== file), file];
    // The warnings of the earlier files were given when those were loaded.
    const species = loadCreatures(files, (warning) => warning.startsWith(file) && session.warn(warning));
    remember(files, `Loaded, and remembered: ${listed(loadedNames(species))}.`);
  };
  const text = 'a table with the columns type, attack, defense, armor and strength';
  return [
    {
      label: 'Load your own creatures',
      note: names.length > 0 ? 'Adds to those that are loaded' : 'From a table; they are remembered',
      open: () => askForFile('Your creatures', text, load, creatures.at(-1) ?? examplePath('creatures.csv')),
    },
    (creatures.length > 0 || names.length > 0) && {
      label: 'Put your creatures away',
      note: names.length > 0 ? `Loaded: ${listedBriefly(names, 2)}` : 'Their file no longer loads',
      open: () => remember([], 'Back to the five. Your files stay as they are.'),
    },
  ];
}
