import { reasonFor } from '../../storage/faults';
import { readSettings, type Settings, type SettingsFault, writeSettings } from '../../storage/settings';
import { isSound } from '../kit/keys/keymap';
import type { Store } from './state';

export interface SettingsActions {
  readonly loadSettings: () => void;
  /** The change holds for this run even if it can't be saved. */
  readonly changeSettings: (change: Partial<Settings>) => void;
}

function stored(): Settings | SettingsFault {
  const settings = readSettings();
  return 'damage' in settings || isSound(settings.keys) ? settings : { damage: 'see "keys"' };
}

export function settingsActions({ getState, setState }: Store): SettingsActions {
  return {
    loadSettings() {
      const settings = stored();
      setState(
        'damage' in settings
          ? { notice: `settings.json is damaged (${settings.damage}), so the defaults are in use.` }
          : { settings },
      );
    },
    changeSettings(change) {
      const settings = { ...getState().settings, ...change };
      setState({ settings });
      try {
        writeSettings(settings, 'damage' in stored());
      } catch (error) {
        setState({ notice: `The settings are not saved: ${reasonFor(error)}.` });
      }
    },
  };
}
