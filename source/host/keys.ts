export interface Key {
  /** "up", "return", "ctrl+c", "alt+b" and the like, a small letter or a sign, "paste", "click" or "wheel-up". */
  readonly name: string;
  /** What the key would put into a text field. */
  readonly text?: string;
  /** The cell under the mouse, from 0. */
  readonly point?: { readonly x: number; readonly y: number };
  /** Alt sends the same bytes as Esc and then a key. The two keys, for a screen that has no use for Alt. */
  readonly apart?: readonly Key[];
  /** When the key arrived, in milliseconds. */
  readonly at: number;
}

/** The letters of the Cyrillic and Greek keyboards, over the Latin ones in the same places. */
const LAYOUTS = [
  ['йцукенгшщзфывапролдячсмитьі', 'qwertyuiopasdfghjklzxcvbnms'],
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
] as const;

/** The key that types a character, whatever Caps Lock and the layout. */
function keyOfCharacter(character: string): string {
  if (character === ' ') return 'space';
  const small = character.toLowerCase();
  const [letters, latin] = LAYOUTS.find(([layout]) => layout.includes(small)) ?? [];
  return latin?.[letters?.indexOf(small) ?? -1] ?? small;
}

export function isTypedText(text: string): boolean {
  return /^\P{Cc}+$/u.test(text);
}

export function characterKey(character: string, at: number): Key {
  return { name: keyOfCharacter(character), text: character, at };
}

/** No field has more than one line. */
export function pasteKey(text: string): Key {
  const lines = text.split(/[\r\n\t]/).map((line) => line.trim());
  return { name: 'paste', text: lines.filter(Boolean).join(' '), at: performance.now() };
}
