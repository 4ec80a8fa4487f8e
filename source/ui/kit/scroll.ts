import { useState } from 'react';
import { clamp } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import type { Bindings } from '../../flows/commands';
import { counted } from '../../text/words';
import type { Line } from '../graphics/line';

const WHEEL_LINES = 3;

/** Some items, each of which takes one or more lines. */
interface Scrollable {
  readonly count: number;
  readonly linesOf: (index: number) => readonly Line[];
}

export interface Scroll {
  readonly lines: readonly Line[];
  readonly bindings: Bindings;
  readonly isFollowing: boolean;
  readonly note: string | undefined;
}

/** The lines that end with item `end`. Only those in view are laid out, so a long log costs no more than a short one. */
export function linesUpTo(
  linesOf: (index: number, rowsLeft: number) => readonly Line[],
  end: number,
  height: number,
): Line[] {
  const lines: Line[] = [];
  for (let index = end - 1; index >= 0 && lines.length < height; index--)
    lines.unshift(...linesOf(index, height - lines.length));
  return lines.slice(-height);
}

export function scrollable(lines: readonly Line[]): Scrollable {
  return { count: lines.length, linesOf: (index) => lines.slice(index, index + 1) };
}

function firstPageEnd({ count, linesOf }: Scrollable, height: number): number {
  let [end, used] = [0, 0];
  while (end < count && (used += linesOf(end).length) <= height) end++;
  return Math.max(end, Math.min(1, count));
}

/** Follows the end until it is scrolled; then the view stays put however much is added. */
export function useScroll(source: Scrollable, { height }: Size, startAtTop: boolean = false): Scroll {
  const { count } = source;
  const [anchor, setAnchor] = useState(startAtTop ? { end: 0, seen: count } : undefined);
  const top = firstPageEnd(source, height);
  const end = anchor ? clamp(anchor.end, top, count) : count;
  const scrollBy = (distance: number): void => {
    const next = clamp(end + distance, top, count);
    setAnchor(next < count ? { end: next, seen: anchor?.seen ?? count } : undefined);
  };
  const fresh = anchor ? count - anchor.seen : 0;
  const below = fresh > 0 ? counted(fresh, 'new line') : `${count - end} more`;
  return {
    lines: linesUpTo(source.linesOf, end, height),
    isFollowing: end === count,
    note: end < count ? `↓ ${below}` : undefined,
    bindings: {
      scroll: top < count && scrollBy,
      wheel: top < count && ((sign) => scrollBy(sign * WHEEL_LINES)),
      leaf: top < count && ((sign) => scrollBy(sign * Math.max(1, height - 2))),
      top: top < end && (() => scrollBy(-count)),
      follow: end < count && (() => setAnchor(undefined)),
    },
  };
}
