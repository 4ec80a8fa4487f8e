import { useMemo } from 'react';
import { at } from '../../core/lists';
import type { Bindings, CommandName, Handler } from '../keys/commands';
import { type Chosen, keysOf, SLOTS } from '../keys/keymap';
import { keyName } from '../keys/names';
import { type Offer, offersOf } from '../keys/offers';
import { useGame } from '../store/store';
import { useLatest } from './use-latest';

/** The same offers for as long as the same commands are on, though their handlers are new at each render. */
export function useOffers(bindings: Bindings, chosen: Chosen): readonly Offer[] {
  const latest = useLatest(bindings as Record<string, Handler<unknown>>);
  const active = (Object.keys(bindings) as CommandName[]).filter((name) => bindings[name]).join();
  return useMemo(() => {
    const relays = (active.match(/\w+/g) ?? []).map((name) => [
      name,
      (value: unknown) => latest.current[name]?.(value),
    ]);
    return offersOf(Object.fromEntries(relays) as Bindings, chosen);
  }, [active, chosen, latest]);
}

/** The key for each meaning of a command, as the player has bound them: for a screen that names a key itself. */
export function useKeyNames(name: CommandName): string[] {
  const chosen = useGame(({ settings }) => settings.keys);
  return useMemo(
    () => SLOTS.filter(({ command }) => command === name).map((slot) => keyName(at(keysOf(slot, chosen), 0))),
    [name, chosen],
  );
}
