import { InputError } from '../core/input-error';
import { nearestHint } from '../core/problems';
import { host } from '../host/index';
import type { Settings, SettingsChange } from '../storage/settings';
import { quoted } from '../text/words';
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

const NAMED_KEYS = 'space tab backspace delete insert f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12'.split(' ');
/** The arrows, Enter, Esc, the digits and the like always keep their meaning, so that nobody is locked out. */
const MOVABLE = new RegExp(`^([^\\d\\s\\p{C}]|${NAMED_KEYS.join('|')})$`, 'u');
const SPARE_KEYS = [...'abcdefghijklmnopqrstuvwxyz,.;/[]', ...NAMED_KEYS];
/** The keys of the digits and of text fields, and one that a page has no use for. */
const FIXED: readonly (CommandName | false)[] = ['digit', 'suggest', 'complete', host.isPage && 'quit'];

/** Commands that a released version had. A stored key for one does nothing, and is no mistake. */
const RETIRED = ['fair', 'load'];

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

function holdersOf(key: string, slot: Slot, chosen: ChosenKeys): Slot[] {
  return rivalsWith(slot, key, (rival) => keysOf(rival, chosen));
}

/** Every command has a key, and no screen has one key for two things. */
function isSound(chosen: ChosenKeys): boolean {
  return REBINDABLE.every((slot) => {
    const own = chosen[slot.id];
    return own === undefined ? keysOf(slot, chosen).length > 0 : holdersOf(own, slot, chosen).length === 0;
  });
}

/** The stored keys that can be used, and a warning for each of the others. Of two that clash, the later holds. */
export function usableKeys(stored: ChosenKeys): { keys: ChosenKeys; warnings: string[] } {
  const keys: Record<string, string> = {};
  const warnings: string[] = [];
  for (const [id, written] of Object.entries(stored)) {
    if (RETIRED.includes(id)) continue;
    const [slot, key] = [REBINDABLE.find((each) => each.id === id), written.normalize().toLowerCase()];
    if (!slot) {
      const ids = REBINDABLE.map((each) => each.id);
      warnings.push(`"keys" has no command ${quoted(id)}; ${nearestHint(id, ids)}`);
    } else if (!MOVABLE.test(key)) {
      const isFixed = SLOTS.some((each) =>
        each.keys.some((own) => [own, keyName(own).toLowerCase()].includes(key)),
      );
      const cause = isFixed ? 'it keeps its own meaning' : nearestHint(key, SPARE_KEYS.toReversed());
      warnings.push(`"${id}" can't have the key ${quoted(written)}: ${cause}`);
    } else {
      for (const rival of rivalsWith(slot, key, (each) => [keys[each.id]])) {
        warnings.push(`the key "${key}" is given to both "${rival.id}" and "${id}", so only "${id}" has it`);
        delete keys[rival.id];
      }
      keys[id] = key;
    }
  }
  return { keys: withSpareKeys(keys), warnings };
}

/**
 * A player may have chosen a key that a later version gives to a new command. The choice holds, and the command
 * that is left without a key gets a free one: if it can, one that the player's choice has freed.
 */
function withSpareKeys(chosen: ChosenKeys): ChosenKeys {
  const keys = { ...chosen };
  for (const slot of REBINDABLE.filter((each) => keysOf(each, chosen).length === 0)) {
    const takers = slot.keys.flatMap((key) => holdersOf(key, slot, keys));
    const freed = takers.flatMap((taker) => taker.keys).filter((key) => MOVABLE.test(key));
    const spare = [...freed, ...SPARE_KEYS].find((key) => holdersOf(key, slot, keys).length === 0);
    if (spare) keys[slot.id] = spare;
  }
  return keys;
}

interface Rebinding {
  readonly chosen: ChosenKeys;
  /** Only the slots that the change touches, which is all that is to be saved. */
  readonly changed: SettingsChange['keys'];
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
  const displaced = MOVABLE.test(key) ? holdersOf(key, slot, chosen) : [];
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
  const changed = Object.fromEntries([...displaced, slot].map(({ id }) => [id, next[id]]));
  return { chosen: next, changed, displaced };
}

/** The change that takes every slot back to its own keys. */
export const RESET_KEYS = Object.fromEntries(REBINDABLE.map(({ id }) => [id, undefined]));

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
