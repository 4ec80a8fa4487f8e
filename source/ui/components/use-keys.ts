import { at } from '../../core/lists';
import type { CommandName } from '../keys/commands';
import { keysOf, SLOTS } from '../keys/keymap';
import { keyName } from '../keys/names';
import { useGame } from '../store/store';

/** The key for each meaning of a command, as the player has bound them: for a screen that names a key itself. */
export function useKeyNames(name: CommandName): string[] {
  const chosen = useGame(({ settings }) => settings.keys);
  return SLOTS.filter(({ command }) => command === name).map((slot) => keyName(at(keysOf(slot, chosen), 0)));
}
