import { InputError } from '../../core/input-error';
import type { Settings } from '../../storage/settings';
import { COMMAND_NAMES, type CommandName, COMMANDS, type Meaning } from './commands';
import { keyName } from './names';

/** The keys that the player has chosen, by the `id` of their slots. */
export type Chosen = Settings['keys'];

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
export function keysOf(slot: Slot, chosen: Chosen): readonly string[] {
  const own = chosen[slot.id];
  if (own !== undefined) return [own, ...slot.keys.filter((key) => !MOVABLE.test(key))];
  const taken = Object.values(chosen);
  return slot.keys.filter(
    (key) => !taken.includes(key) || rivalsWith(slot, key, ({ id }) => [chosen[id]]).length === 0,
  );
}

/** Every command has a key, and no screen has one key for two things. */
export function isSound(chosen: Chosen): boolean {
  const isSoundSlot = (slot: Slot): boolean => {
    const own = chosen[slot.id];
    if (own === undefined) return keysOf(slot, chosen).length > 0;
    const isUsable = REBINDABLE.includes(slot) && MOVABLE.test(own) && own === own.toLowerCase();
    return isUsable && rivalsWith(slot, own, ({ id }) => [chosen[id]]).length === 0;
  };
  return SLOTS.every(isSoundSlot);
}

export interface Rebinding {
  readonly chosen: Chosen;
  /** The other slots whose keys had to change. */
  readonly displaced: readonly Slot[];
}

/** Gives a slot a key. A slot that needs the key for itself gets the first one's old key in exchange. */
export function rebind(chosen: Chosen, slot: Slot, key: string): Rebinding {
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
