// The halls and corridors of a floor that is walked tile by tile.

import type { Dice } from '../../core/dice';
import { at, lastOf, times } from '../../core/lists';
import { type Area, type Point, pointsIn, type Size } from '../../dungeon/level';

const COLUMNS = 3;
const ROWS = 3;
/** Each room has a plot of its own, whose last row and column are kept for corridors. */
const PLOT: Size = { width: 7, height: 4 };
const SHORTCUTS = 2;

export const FLOOR_SIZE: Size = { width: COLUMNS * PLOT.width + 1, height: ROWS * PLOT.height + 1 };

interface RoomLayout {
  /** The rooms in the order they were joined: the first is the way in, and the last is a dead end. */
  readonly rooms: readonly Area[];
  readonly corridors: readonly Point[];
}

type Link = readonly [number, number];

export function layOut(dice: Dice): RoomLayout {
  const rooms = times(COLUMNS * ROWS, (plot) => placeRoom(plot, dice));
  const joined = [dice.pick([0, COLUMNS - 1, COLUMNS * (ROWS - 1), COLUMNS * ROWS - 1])];
  const links: Link[] = [];
  let unused = allLinks();
  while (joined.length < rooms.length) {
    const link = dice.pick(unused.filter(([one, other]) => joined.includes(one) !== joined.includes(other)));
    joined.push(joined.includes(link[0]) ? link[1] : link[0]);
    links.push(link);
    unused = unused.filter((other) => other !== link);
  }
  const lair = lastOf(joined);
  const shortcuts = unused.filter((link) => !link.includes(lair));
  links.push(...dice.draw(shortcuts, SHORTCUTS));
  return {
    rooms: joined.map((plot) => at(rooms, plot)),
    corridors: links.flatMap(([one, other]) =>
      dig(at(rooms, one), at(rooms, other), other === one + 1, dice),
    ),
  };
}

function allLinks(): Link[] {
  return times(COLUMNS * ROWS, (plot): Link[] => [
    ...(plot % COLUMNS < COLUMNS - 1 ? [[plot, plot + 1] as const] : []),
    ...(plot < COLUMNS * (ROWS - 1) ? [[plot, plot + COLUMNS] as const] : []),
  ]).flat();
}

/** A room always covers the middle of its plot, so that a straight corridor can join it to any neighbour. */
function placeRoom(plot: number, dice: Dice): Area {
  const width = dice.between(4, PLOT.width - 2);
  const height = dice.chance(30) ? PLOT.height - 2 : PLOT.height - 1;
  return {
    x: 1 + (plot % COLUMNS) * PLOT.width + dice.between(0, PLOT.width - 1 - width),
    y: 1 + Math.floor(plot / COLUMNS) * PLOT.height + dice.between(0, PLOT.height - 1 - height),
    width,
    height,
  };
}

function dig(from: Area, to: Area, sideways: boolean, dice: Dice): Point[] {
  if (sideways) {
    const y = dice.between(Math.max(from.y, to.y), Math.min(from.y + from.height, to.y + to.height) - 1);
    const x = from.x + from.width;
    return pointsIn({ x, y, width: to.x - x, height: 1 });
  }
  const x = dice.between(Math.max(from.x, to.x), Math.min(from.x + from.width, to.x + to.width) - 1);
  const y = from.y + from.height;
  return pointsIn({ x, y, width: 1, height: to.y - y });
}
