/** The letters of the Cyrillic and Greek keyboards, over the Latin ones in the same places. */
const LAYOUTS = [
  ['йцукенгшщзфывапролдячсмитьі', 'qwertyuiopasdfghjklzxcvbnms'],
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
] as const;

/** The key that types a character, whatever Caps Lock and the layout. */
export function keyTyping(character: string): string {
  if (character === ' ') return 'space';
  const small = character.toLowerCase();
  const [letters, latin] = LAYOUTS.find(([layout]) => layout.includes(small)) ?? [];
  return latin?.[letters?.indexOf(small) ?? -1] ?? small;
}
