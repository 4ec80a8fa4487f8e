/** The build puts this in the place of Ink's wrapping, which is slow to load and keeps every text for good. */
export default function noWrap(text: string, width: number): never {
  throw new Error(`<Text> does not wrap, and ${JSON.stringify(text)} is wider than ${width}: use <Lines>`);
}
