import { InputError } from '../../../core/input-error';
import type { Settings } from '../../../storage/settings';
import {
  type Bindings,
  COMMAND_NAMES,
  type CommandName,
  COMMANDS,
  type Handler,
  type Meaning,
} from './commands';

/** The keys that the player has chosen, by the `id` of their slots. */
export type ChosenKeys = Settings['keys'];

/** One meaning of one command: what a key can be bound to. */
export interface Slot extends Meaning<unknown> {
  readonly id: string;
  readonly command: CommandName;
  readonly title: string;
}

/** The arrows, Enter, Esc, the digits and the like always keep their meaning, so that nobody is locked out. */
const MOVABLE = /^([^\d\s\p{C}]|space|tab|backspace|delete|insert|f\d\d?)$/u;
/** The keys of the digits and of text fields. */
const FIXED: readonly CommandName[] = ['digit', 'suggest', 'complete'];

export const SLOTS: readonly Slot[] = COMMAND_NAMES.flatMap((command) =>
  COMMANDS[command].meanings.map((meaning) => ({
    ...meaning,
    command,
    id: `${command} ${meaning.name}`.trim(),
    title: `${COMMANDS[command].label} ${meaning.name}`.trim(),
  })),
);

export const REBINDABLE = SLOTS.filter(({ command }) => !FIXED.includes(command));

/** The other slots that have been given this key, and can be on the same screen. */
function rivalsWith(slot: Slot, key: string, has: (rival: Slot) => readonly (string | undefined)[]): Slot[] {
  const { places } = COMMANDS[slot.command];
  return REBINDABLE.filter(
    (rival) =>
      rival !== slot &&
      has(rival).includes(key) &&
      COMMANDS[rival.command].places.some((place) => places.includes(place)),
  );
}

/** A chosen key takes the place of the slot's own letters, and is taken away from the other slots of its screens. */
export function keysOf(slot: Slot, chosen: ChosenKeys): readonly string[] {
  const own = chosen[slot.id];
  if (own !== undefined) return [own, ...slot.keys.filter((key) => !MOVABLE.test(key))];
  const taken = Object.values(chosen);
  return slot.keys.filter(
    (key) => !taken.includes(key) || rivalsWith(slot, key, ({ id }) => [chosen[id]]).length === 0,
  );
}

/** Every command has a key, and no screen has one key for two things. */
export function isSound(chosen: ChosenKeys): boolean {
  const isSoundSlot = (slot: Slot): boolean => {
    const own = chosen[slot.id];
    if (own === undefined) return keysOf(slot, chosen).length > 0;
    const isUsable = REBINDABLE.includes(slot) && MOVABLE.test(own) && own === own.toLowerCase();
    return isUsable && rivalsWith(slot, own, ({ id }) => [chosen[id]]).length === 0;
  };
  return SLOTS.every(isSoundSlot);
}

export interface Rebinding {
  readonly chosen: ChosenKeys;
  /** The other slots whose keys had to change. */
  readonly displaced: readonly Slot[];
}

/** Gives a slot a key. A slot that needs the key for itself gets the first one's old key in exchange. */
export function rebind(chosen: ChosenKeys, slot: Slot, key: string): Rebinding {
  const isRestoring = key === slot.keys[0];
  if (!isRestoring && !MOVABLE.test(key))
    throw new InputError(`${keyName(key)} keeps its own meaning. Press another key.`);
  const next: Record<string, string> = { ...chosen, [slot.id]: key };
  if (isRestoring) delete next[slot.id];
  const displaced = MOVABLE.test(key) ? rivalsWith(slot, key, (rival) => keysOf(rival, chosen)) : [];
  const spare = keysOf(slot, chosen).find((old) => MOVABLE.test(old));
  for (const rival of displaced) {
    delete next[rival.id];
    const isStranded = rival.id in chosen || keysOf(rival, next).length === 0;
    if (isStranded && spare !== undefined && spare !== rival.keys[0]) next[rival.id] = spare;
  }
  if (!isSound(next))
    throw new InputError(
      `${keyName(key)} is needed for "${displaced[0]?.title}". Give that another key first.`,
    );
  return { chosen: next, displaced };
}

/** A command that works now, with the keys of each of its meanings and what they do. */
export interface ActiveCommand {
  readonly name: CommandName;
  readonly choices: readonly { readonly keys: readonly string[]; readonly run: () => void }[];
}

/** Where two commands share a key the first has it, and a command that is left without keys is not offered. */
export function activeCommands(bindings: Bindings, chosen: ChosenKeys): ActiveCommand[] {
  const taken = new Set<string>();
  const offers: ActiveCommand[] = [];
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

export function actionOfKey(offers: readonly ActiveCommand[], key: string): (() => void) | undefined {
  for (const { choices } of offers) for (const { keys, run } of choices) if (keys.includes(key)) return run;
  return undefined;
}

// prettier-ignore
const NAMES: Readonly<Record<string, string>> = {
  left: '←', up: '↑', down: '↓', right: '→', return: 'Enter', escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn',
};

/** A key as the screen and the manual write it. */
export function keyName(key: string): string {
  return NAMES[key] ?? (key.length === 1 ? key : key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()));
}

/** One key for each meaning of a command, and what goes between them: "←↑↓→", but "Home/End". */
export function separatorOf(keys: readonly string[]): string {
  const names = keys.map(keyName);
  const areArrows = names.every((name) => '←↑↓→'.includes(name));
  return areArrows || (keys.length > 2 && names.every((name) => name.length === 1)) ? '' : '/';
}
