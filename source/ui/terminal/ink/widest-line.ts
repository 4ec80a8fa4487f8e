import { rowsOf } from '../cells';

/** The build gives Ink this in the place of the `widest-line` package, so that both measure text alike. */
export default function widestLine(text: string): number {
  return Math.max(...rowsOf(text).map((row) => row.length));
}
