// Control characters, line separators, and the marks that reverse the direction of text.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

/** Spells out whatever a terminal would obey rather than show. All text passes through here on its way out. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character > '\xff' ? `\\u${hex(character, 4)}` : `\\x${hex(character, 2)}`,
  );
}

/** JSON that parses back to the very same text, and is just as harmless on a terminal. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (character) => `\\u${hex(character, 4)}`);
}
