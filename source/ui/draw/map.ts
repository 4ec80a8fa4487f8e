import { at, clamp, remember, times } from '../../core/lists';
import { type Grid, type Point, samePoint, type Size, sizeOf, TILE, tileAt } from '../../dungeon/level';
import type { Pose } from '../motion/frame';
import { grain } from '../pictures/colour';
import type { Line } from './line';
import type { Light, Mason, Square } from './tiles';

/** The part of a level that is in view, and how large its tiles are. */
export interface Viewport extends Size {
  readonly tile: Size;
}

export interface Sight {
  readonly grid: Grid;
  readonly party: Point;
  readonly pose: Pose;
  /** Under fog the party carries a light. An open level is evenly lit. */
  readonly isDark: boolean;
  /** The share of the view, from its edges in, that has yet to appear. */
  readonly hidden: number;
  readonly marked?: Point;
}

const SMALLEST_TILE: Size = { width: 2, height: 1 };
const TILE_SIZES: readonly Size[] = [
  ...[6, 5, 4, 3, 2].map((height) => ({ width: 2 * height, height })),
  { width: 3, height: 1 },
];
/** The squares of the distances that the light reaches. */
const REACH = { near: 5, middle: 17 };

/** The largest tiles at which the whole level fits; if none do, as much as there is room for. */
export function viewportFor(whole: Size, room: Size): Viewport {
  const fits = ({ width, height }: Size): boolean =>
    whole.width * width <= room.width && whole.height * height <= room.height;
  const tile = TILE_SIZES.find(fits) ?? SMALLEST_TILE;
  return {
    tile,
    width: Math.min(whole.width, Math.floor(room.width / tile.width)),
    height: Math.min(whole.height, room.height),
  };
}

/** The top left tile. The view jumps by half its length, so that most steps redraw two tiles and not the whole map. */
export function originOf(grid: Grid, party: Point, view: Viewport): Point {
  const along = (position: number, length: number, whole: number): number => {
    const stride = Math.max(1, length >> 1);
    return clamp(Math.floor((position - (length >> 2)) / stride) * stride, 0, whole - length);
  };
  const whole = sizeOf(grid);
  return { x: along(party.x, view.width, whole.width), y: along(party.y, view.height, whole.height) };
}

/** Draws maps with one mason at one size. A row of tiles that looks as it did is not drawn again. */
export function mapDrawer(mason: Mason, view: Viewport): (sight: Sight) => Line[] {
  const stones = new Map<string, readonly Line[]>();
  const drawn: { readonly key: string; readonly lines: Line[] }[] = [];
  return (sight) => {
    const origin = originOf(sight.grid, sight.party, view);
    return times(view.height, (row) => {
      const squares = times(view.width, (column) =>
        squareAt(sight, { x: origin.x + column, y: origin.y + row }, view),
      );
      const key = squares.map(keyOf).join();
      if (drawn[row]?.key !== key) {
        const tiles = squares.map((square) =>
          remember(stones, keyOf(square), () => mason(square, view.tile)),
        );
        drawn[row] = {
          key,
          lines: times(view.tile.height, (line) => tiles.flatMap((tile) => at(tile, line))),
        };
      }
      return at(drawn, row).lines;
    }).flat();
  };
}

function keyOf({ tile, light, wear, text, tint, isMarked }: Square): string {
  return text || tint || isMarked ? [tile, light, wear, text, tint, isMarked].join() : tile + light + wear;
}

function squareAt(
  { grid, party, pose, isDark, hidden, marked }: Sight,
  point: Point,
  view: Viewport,
): Square {
  const distance = (point.x - party.x) ** 2 + (point.y - party.y) ** 2;
  const light: Light = !isDark
    ? 'even'
    : distance <= REACH.near
      ? 'near'
      : distance <= REACH.middle
        ? 'middle'
        : 'far';
  // Under a moving light, stones that all differ would cost too many bytes.
  const wear = isDark ? 0 : Math.floor(3 * grain(point.x, point.y));
  if (distance === 0) return { tile: TILE.party, light, wear, text: pose.remark, tint: pose.tint?.colour };
  const isHidden = hidden > 0 && distance > ((1 - hidden) * view.width) ** 2;
  return {
    tile: isHidden ? TILE.unseen : tileAt(grid, point),
    light,
    wear,
    isMarked: marked && samePoint(point, marked),
  };
}
