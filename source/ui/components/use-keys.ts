import { useMemo, useState } from 'react';
import { at } from '../../core/lists';
import { remembered } from '../../core/remembered';
import type { Line } from '../draw/line';
import type { Bindings, CommandName, Handler } from '../keys/commands';
import { type Chosen, keysOf, SLOTS } from '../keys/keymap';
import { keyBar, type Labels } from '../keys/legend';
import { keyName } from '../keys/names';
import { type Offer, offersOf } from '../keys/offers';
import type { GameState } from '../store/state';
import { useGame } from '../store/store';
import { useLatest } from './use-latest';

const REMEMBERED_SETS = 20;

const keysIn = ({ settings }: GameState): Chosen => settings.keys;

export function useChosenKeys(): Chosen {
  return useGame(keysIn);
}

/** The same offers whenever the same commands are on, though their handlers are new at each render. */
export function useOffers(bindings: Bindings, chosen: Chosen): readonly Offer[] {
  const latest = useLatest(bindings as Record<string, Handler<unknown>>);
  const active = (Object.keys(bindings) as CommandName[]).filter((name) => bindings[name]).join();
  const offersFor = useMemo(() => {
    const relayOf = (name: string): unknown[] => [name, (value: unknown) => latest.current[name]?.(value)];
    return remembered(
      (names: string) =>
        offersOf(Object.fromEntries((names.match(/\w+/g) ?? []).map(relayOf)) as Bindings, chosen),
      REMEMBERED_SETS,
    );
  }, [chosen, latest]);
  return offersFor(active);
}

/** A screen's bar goes back and forth between a few forms, so each is made once. */
export function useKeyBar(offers: readonly Offer[], labels: Labels, width: number): Line {
  const [bars] = useState(() => remembered(barsOf, REMEMBERED_SETS));
  return bars(offers)(JSON.stringify([labels, width]));
}

function barsOf(offers: readonly Offer[]): (form: string) => Line {
  return remembered((form) => keyBar(offers, ...(JSON.parse(form) as [Labels, number])), REMEMBERED_SETS);
}

/** The key for each meaning of a command, as the player has bound them: for a screen that names a key itself. */
export function useKeyNames(name: CommandName): string[] {
  const chosen = useChosenKeys();
  return useMemo(
    () => SLOTS.filter(({ command }) => command === name).map((slot) => keyName(at(keysOf(slot, chosen), 0))),
    [name, chosen],
  );
}
