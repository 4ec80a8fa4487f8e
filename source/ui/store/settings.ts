import { reasonFor } from '../../storage/faults';
import { readSettings, type Settings, writeSettings } from '../../storage/settings';
import { isSound } from '../keys/keymap';
import type { Store } from './state';

export interface SettingsActions {
  readonly loadSettings: () => void;
  /** The change holds for this run even if it can't be saved. */
  readonly changeSettings: (change: Partial<Settings>) => void;
}

function stored(): Settings | undefined {
  const settings = readSettings();
  return settings && isSound(settings.keys) ? settings : undefined;
}

export function settingsActions({ getState, setState }: Store): SettingsActions {
  return {
    loadSettings() {
      const settings = stored();
      setState(
        settings ? { settings } : { notice: 'settings.json is damaged, so the default settings are in use.' },
      );
    },
    changeSettings(change) {
      const settings = { ...getState().settings, ...change };
      setState({ settings });
      try {
        writeSettings(settings, stored() === undefined);
      } catch (error) {
        setState({ notice: `The settings are not saved: ${reasonFor(error)}.` });
      }
    },
  };
}
