import { EventEmitter } from 'node:events';
import { type Row, textOf } from './cells';

/** Ink's frames reach the terminal through here, as cells: its own way, as text, would have to be parsed again. */
export const frames = new EventEmitter<{ frame: [readonly Row[]] }>();

/** Ink's `Transform` calls this for each line. Our output buffer takes the `rows` instead, if it has them. */
export interface Transformer {
  (line: string, index: number): string;
  readonly rows?: readonly Row[];
}

export function showing(rows: readonly Row[]): Transformer {
  return Object.assign((_line: string, index: number) => textOf(rows[index] ?? []), { rows });
}
