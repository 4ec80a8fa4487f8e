import { reasonFor } from '../../storage/faults';
import { readSettings, saveSettings, type SettingsChange, withChange } from '../../storage/settings';
import { usableKeys } from '../kit/keys/keymap';
import type { Store } from './state';

export interface SettingsActions {
  readonly loadSettings: () => void;
  /** The change holds for this run even if it can't be saved. */
  readonly changeSettings: (change: SettingsChange) => void;
}

export function settingsActions({ getState, setState }: Store): SettingsActions {
  return {
    loadSettings() {
      const { settings, warnings } = readSettings();
      const { keys, warnings: more } = usableKeys(settings.keys);
      const [warning] = [...warnings, ...more];
      setState({ settings: { ...settings, keys }, notice: warning && `settings.json: ${warning}.` });
    },
    changeSettings(change) {
      setState({ settings: withChange(getState().settings, change) });
      try {
        saveSettings(change);
      } catch (error) {
        setState({ notice: `The settings are not saved: ${reasonFor(error)}.` });
      }
    },
  };
}
