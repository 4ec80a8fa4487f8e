import type { Bindings, CommandName, Handler } from './commands';
import { type Chosen, keysOf, SLOTS } from './keymap';

/** A command that works now, with the keys of each of its meanings and what they do. */
export interface Offer {
  readonly name: CommandName;
  readonly choices: readonly { readonly keys: readonly string[]; readonly run: () => void }[];
}

/** Where two commands share a key the first has it, and a command that is left without keys is not offered. */
export function offersOf(bindings: Bindings, chosen: Chosen): Offer[] {
  const taken = new Set<string>();
  const offers: Offer[] = [];
  for (const [name, handler] of Object.entries(bindings) as [
    CommandName,
    Handler<unknown> | false | undefined,
  ][]) {
    if (!handler) continue;
    const choices = SLOTS.filter(({ command }) => command === name)
      .map((slot) => ({
        keys: keysOf(slot, chosen).filter((key) => !taken.has(key) && taken.add(key)),
        run: () => handler(slot.value),
      }))
      .filter(({ keys }) => keys.length > 0);
    if (choices.length > 0) offers.push({ name, choices });
  }
  return offers;
}

export function actionOfKey(offers: readonly Offer[], key: string): (() => void) | undefined {
  for (const { choices } of offers) for (const { keys, run } of choices) if (keys.includes(key)) return run;
  return undefined;
}
