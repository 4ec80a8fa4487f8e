import type { Species } from '../arena/species';
import { reasonFor } from '../core/faults';
import { warn } from '../host/index';
import type { Warn } from '../import/findings';
import {
  DEFAULT_SETTINGS,
  readSettings,
  saveSettings,
  type Settings,
  type SettingsChange,
  withChange,
} from '../storage/settings';
import { usableKeys } from './keymap';

interface Session {
  /**
   * `script` is a pipe that never asked for `--plain`. Each turn is told in full, in the words that scripts know;
   * a blank line is no move; and the program ends with the game.
   */
  mode: 'screen' | 'plain' | 'script';
  /** Whether input is not a terminal. A script may then be answering, and is asked no question that is new to it. */
  isPiped?: boolean;
  save: boolean;
  settings: Settings;
  /** Whether the terminal lacks what pictures need. */
  lacksPictures?: boolean;
  /** The creatures that the command line gave, in the place of the remembered ones. */
  givenCreatures?: { readonly files: readonly string[]; readonly species: readonly Species[] };
  /** Sends an escape sequence that draws nothing. Missing where the output is no terminal. */
  writeToTerminal?: (sequence: string) => void;
  /** Says a sentence in passing. */
  notify: (text: string) => void;
  /** Tells what is doubtful in a file. */
  warn: Warn;
}

/** How the program was started, and what the player has set since. Whoever shows the steps fills it in. */
export const session: Session = { mode: 'plain', save: true, settings: DEFAULT_SETTINGS, notify: warn, warn };

export function onScreen(): boolean {
  return session.mode === 'screen';
}

export function loadSettings(): void {
  const { settings, warnings } = readSettings();
  const { keys, warnings: aboutKeys } = usableKeys(settings.keys);
  session.settings = { ...settings, keys };
  for (const warning of [...warnings, ...aboutKeys]) session.warn(`settings.json: ${warning}.`);
}

/** The change holds until the program ends even if it can't be saved. */
export function changeSettings(change: SettingsChange): void {
  session.settings = withChange(session.settings, change);
  try {
    saveSettings(change);
  } catch (error) {
    session.notify(`The settings are not saved: ${reasonFor(error)}.`);
  }
}
