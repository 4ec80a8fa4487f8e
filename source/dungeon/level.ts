import { at, sum, times } from '../core/lists';

/** The tiles of all rule sets. The last five are only in campaigns. */
export const TILE = {
  blank: '.',
  monster: 'M',
  treasure: 'T',
  trap: 'R',
  stairs: 'S',
  party: 'X',
  wall: '#',
  unseen: ' ',
  elite: 'E',
  boss: 'B',
  camp: 'C',
  shop: '$',
  event: '?',
} as const;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Point, Size {}

/** One string per row, one character per tile. */
export type Grid = readonly string[];

export interface Level {
  readonly tiles: Grid;
  /** Under fog of war: the tiles as far as they have been seen, and the rooms that light up when entered. */
  readonly fog?: { readonly seen: Grid; readonly rooms: readonly Area[] };
}

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
export const OFFSETS = Object.values(DIRECTIONS);

export type Direction = keyof typeof DIRECTIONS;

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(DIRECTIONS, word);
}

export function moved(point: Point, offset: Point): Point {
  return { x: point.x + offset.x, y: point.y + offset.y };
}

/** The way from one tile to its neighbour. */
export function directionTo(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y < from.y ? 'up' : 'down';
  return to.x < from.x ? 'left' : 'right';
}

export function neighbours(point: Point): Point[] {
  return OFFSETS.map((offset) => moved(point, offset));
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

export function pointsIn({ x, y, width, height }: Area): Point[] {
  return times(width * height, (index) => ({ x: x + (index % width), y: y + Math.floor(index / width) }));
}

/** A tile and the eight that touch it. */
export function around({ x, y }: Point): Point[] {
  return pointsIn({ x: x - 1, y: y - 1, width: 3, height: 3 });
}

export function filledGrid({ width, height }: Size, tile: string): Grid {
  return times(height, () => tile.repeat(width));
}

export function sizeOf(grid: Grid): Size {
  return { width: at(grid, 0).length, height: grid.length };
}

/** Beyond the edge there is wall. */
export function tileAt(grid: Grid, { x, y }: Point): string {
  return grid[y]?.[x] ?? TILE.wall;
}

export function withTile(grid: Grid, { x, y }: Point, tile: string): Grid {
  const row = at(grid, y);
  return grid.with(y, row.slice(0, x) + tile + row.slice(x + 1));
}

export function findTiles(grid: Grid, tile: string): Point[] {
  const points: Point[] = [];
  grid.forEach((row, y) => {
    for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1)) points.push({ x, y });
  });
  return points;
}

export function countTiles(levels: readonly Level[], tile: string): number {
  return sum(levels, (level) => findTiles(level.tiles, tile).length);
}

/** The level as the player knows it. */
export function knownTiles(level: Level): Grid {
  return level.fog?.seen ?? level.tiles;
}
