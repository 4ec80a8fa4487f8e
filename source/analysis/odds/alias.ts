import { at } from '../../core/lists';

/** One column of an alias table: it yields itself with the chance `keep`, and otherwise `other`. */
export interface AliasSlot {
  keep: number;
  other: number;
}

/** Vose's method: any distribution as equally likely columns of at most two outcomes each. */
export function aliasColumns(chances: ArrayLike<number>, count: number): AliasSlot[] {
  const columns = Array.from({ length: count }, (_, index) => ({
    keep: (chances[index] ?? 0) * count,
    other: index,
  }));
  const short: number[] = [];
  const tall: number[] = [];
  columns.forEach(({ keep }, index) => (keep < 1 ? short : tall).push(index));
  while (short.length > 0 && tall.length > 0) {
    const taker = at(columns, short.pop()!);
    taker.other = tall.pop()!;
    const giver = at(columns, taker.other);
    giver.keep -= 1 - taker.keep;
    (giver.keep < 1 ? short : tall).push(taker.other);
  }
  return columns;
}
