/** The build puts this in the place of Ink's search for stray escape sequences, which `rowsOf` refuses anyway. */
export default function asIs(text: string): string {
  return text;
}
