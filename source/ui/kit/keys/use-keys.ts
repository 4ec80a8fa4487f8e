import { useMemo, useState } from 'react';
import { at } from '../../../core/lists';
import { remembered } from '../../../core/remembered';
import type { Bindings, CommandName, Handler } from '../../../flows/commands';
import {
  type ActiveCommand,
  activeCommands,
  type ChosenKeys,
  keyName,
  keysOf,
  SLOTS,
} from '../../../flows/keymap';
import type { Line } from '../../graphics/line';
import { useDisplay } from '../display';
import { useLatest } from '../use-latest';
import { keyBar, type Labels } from './legend';

const REMEMBERED_SETS = 20;

/** The same list whenever the same commands are on, though their handlers are new at each render. */
export function useActiveCommands(bindings: Bindings, chosen: ChosenKeys): readonly ActiveCommand[] {
  const latest = useLatest(bindings as Record<string, Handler<unknown>>);
  const active = (Object.keys(bindings) as CommandName[]).filter((name) => bindings[name]).join();
  const commandsNamed = useMemo(() => {
    const relayOf = (name: string): unknown[] => [name, (value: unknown) => latest.current[name]?.(value)];
    return remembered(
      (names: string) =>
        activeCommands(Object.fromEntries((names.match(/\w+/g) ?? []).map(relayOf)) as Bindings, chosen),
      REMEMBERED_SETS,
    );
  }, [chosen, latest]);
  return commandsNamed(active);
}

/** A screen's bar goes back and forth between a few forms, so each is made once. */
export function useKeyBar(commands: readonly ActiveCommand[], labels: Labels, width: number): Line {
  const [bars] = useState(() => remembered(barsOf, REMEMBERED_SETS));
  return bars(commands)(JSON.stringify([labels, width]));
}

function barsOf(commands: readonly ActiveCommand[]): (form: string) => Line {
  return remembered((form) => keyBar(commands, ...(JSON.parse(form) as [Labels, number])), REMEMBERED_SETS);
}

/** The key for each meaning of a command, as the player has bound them: for a screen that names a key itself. */
export function useKeyNames(name: CommandName): string[] {
  const { keys: chosen } = useDisplay();
  return useMemo(
    () => SLOTS.filter(({ command }) => command === name).map((slot) => keyName(at(keysOf(slot, chosen), 0))),
    [name, chosen],
  );
}

export function useKeyName(name: CommandName): string {
  return at(useKeyNames(name), 0);
}
