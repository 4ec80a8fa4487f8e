import { at, clamp, remember, times } from '../../core/lists';
import { type Grid, type Point, samePoint, type Size, sizeOf, TILE, tileAt } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import { Canvas } from './canvas';
import { type Colour, COLOURS, mix, noise } from './colour';
import type { Line } from './line';
import type { Pose } from './motion/animation';
import { coloursOf } from './scenery';
import type { Light, ShownTile, TileDrawer } from './tiles';

/** The part of a level that is in view, and how large its tiles are. */
export interface Viewport extends Size {
  readonly tile: Size;
}

interface ShownMap {
  readonly grid: Grid;
  readonly party: Point;
  readonly pose: Pose;
  /** Under fog the party carries a light. */
  readonly isDark: boolean;
  /** A level without walls of its own gets some, with torches, if it is all in view. */
  readonly isWalled?: boolean;
  /** The share of the view, from its edges in, that has yet to appear. */
  readonly hidden: number;
  readonly marked?: Point;
}

/** How many tiles lie from one torch to the next. */
const TORCH_SPACING = 4;
const WARMTHS = [1, 0.55, 0.25, 0.1, 0];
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

/** Draws maps with one kind and size of tile. A row of tiles that looks as it did is not drawn again. */
export function mapDrawer(drawTile: TileDrawer, view: Viewport): (shown: ShownMap) => Line[] {
  const stones = new Map<string, readonly Line[]>();
  const drawn: { readonly key: string; readonly lines: Line[] }[] = [];
  return (shown) => {
    const origin = originOf(shown.grid, shown.party, view);
    return times(view.height, (row) => {
      const y = origin.y + row;
      const key = rowKey(shown, origin.x, y);
      if (drawn[row]?.key !== key) {
        const tiles = times(view.width, (column) => {
          const shownTile = shownTileAt(shown, { x: origin.x + column, y }, view);
          return remember(stones, keyOf(shownTile), () => drawTile(shownTile, view.tile));
        });
        drawn[row] = {
          key,
          lines: times(view.tile.height, (line) => tiles.flatMap((tile) => at(tile, line))),
        };
      }
      return at(drawn, row).lines;
    }).flat();
  };
}

/** Everything that a row's look depends on. The party matters only to the rows that it, or its light, can reach. */
function rowKey(
  { grid, party, pose, isDark, isWalled, hidden, marked }: ShownMap,
  left: number,
  y: number,
): string {
  const isReached = hidden > 0 || (y - party.y) ** 2 <= (isDark ? REACH.middle : 0);
  const near = isReached ? [party.x, party.y, pose.remark, pose.tint?.colour, hidden] : [];
  return [grid[y], left, y, isDark, isWalled, marked?.y === y && marked.x, ...near].join();
}

function keyOf({ tile, light, wear, warmth, text, tint, isMarked }: ShownTile): string {
  const plain = tile + light + wear + warmth;
  return text || tint || isMarked ? [plain, text, tint, isMarked].join() : plain;
}

/** How much light the torches of the upper and the lower wall throw on a tile, in a few steps. */
function warmthAt({ x, y }: Point, { height }: Size): number {
  const along = (x % TORCH_SPACING) - (TORCH_SPACING - 1) / 2;
  return at(WARMTHS, Math.min(WARMTHS.length - 1, Math.floor(Math.abs(along)) + Math.min(y, height - 1 - y)));
}

function lightAt(squaredDistance: number): Light {
  return squaredDistance <= REACH.near ? 'near' : squaredDistance <= REACH.middle ? 'middle' : 'far';
}

function shownTileAt(
  { grid, party, pose, isDark, isWalled, hidden, marked }: ShownMap,
  point: Point,
  view: Viewport,
): ShownTile {
  const distance = (point.x - party.x) ** 2 + (point.y - party.y) ** 2;
  const light = isDark ? lightAt(distance) : 'even';
  // Under a moving light, stones that all differ would cost too many bytes.
  const wear = isDark ? 0 : Math.floor(3 * noise(point.x, point.y));
  const warmth = isWalled ? warmthAt(point, view) : 0;
  if (distance === 0)
    return { tile: TILE.party, light, wear, warmth, text: pose.remark, tint: pose.tint?.colour };
  const isHidden = hidden > 0 && distance > ((1 - hidden) * view.width) ** 2;
  const tile = isHidden ? TILE.unseen : tileAt(grid, point);
  return { tile, light, wear, warmth, isMarked: marked && samePoint(point, marked) };
}

const BRICK = { width: 5, height: 2 };
const TORCH_REACH = 7;

/** The masonry around a floor, seen from above. All sizes are in cells. */
export function drawWalls(place: string, whole: Size, floor: Size, tileWidth: number, depth: Depth): Canvas {
  const { wall, light, flame } = coloursOf(place);
  const left = Math.round((whole.width - floor.width) / 2);
  const top = 2 * Math.round((whole.height - floor.height) / 2);
  const brickAt = (_: Colour, x: number, y: number): Colour => {
    const course = Math.floor(y / BRICK.height);
    const along = x + 2 * (course % 2);
    const shade =
      along % BRICK.width === 0
        ? 0.65
        : 0.25 * noise(Math.floor(along / BRICK.width), course) + 0.25 * (y % BRICK.height);
    return mix(wall, COLOURS.black, shade);
  };
  const canvas = new Canvas(whole.width, 2 * whole.height).shade(brickAt);
  // Among 256 colours, a faint light would turn the stones green and pink.
  const glow = depth < 24 ? 0 : 0.3;
  const stride = TORCH_SPACING * tileWidth;
  for (let x = left + stride / 2; x < left + floor.width; x += stride)
    for (const y of [top - 2, top + 2 * floor.height]) {
      const lit = (old: Colour, ownX: number, ownY: number): Colour =>
        mix(old, light, glow * Math.max(0, 1 - Math.hypot(ownX - x + 0.5, ownY - y) / TORCH_REACH));
      canvas
        .shade(lit, x - TORCH_REACH, y - TORCH_REACH, 2 * TORCH_REACH, 2 * TORCH_REACH)
        .fill(mix(light, COLOURS.white, 0.5), x - 1, y, 2, 1)
        .fill(flame, x - 1, y + 1, 2, 1);
    }
  return canvas;
}
