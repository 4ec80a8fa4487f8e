/**
 * The build puts this in the place of Ink's wrapping and of its search for stray escape sequences:
 * every line reaches Ink through `render`, which has already cut it to size and made it printable.
 */
export default function asIs(text: string): string {
  return text;
}
