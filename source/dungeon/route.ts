import { at } from '../core/lists';
import { type Grid, moved, OFFSETS, type Point, sizeOf, TILE, tileAt } from './level';

export type Goal = (point: Point, tile: string, grid: Grid) => boolean;

const UNREACHED = -1;

/**
 * The steps to the nearest goal, over as few traps as possible and over nothing else that could start a
 * fight or change the level. The start itself can be the goal, by stepping off it and back.
 */
export function findRoute(grid: Grid, start: Point, isGoal: Goal): Point[] | undefined {
  const { width, height } = sizeOf(grid);
  const cameFrom = new Int16Array(width * height).fill(UNREACHED);
  const origin = start.y * width + start.x;
  const pointOf = (cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

  // Each wave floods all that can be reached over one more trap than the wave before.
  for (let wave = [origin]; wave.length > 0;) {
    const traps: number[] = [];
    for (const cell of wave) {
      const from = pointOf(cell);
      for (const offset of OFFSETS) {
        const point = moved(from, offset);
        const tile = tileAt(grid, point);
        const next = point.y * width + point.x;
        if (tile === TILE.wall || tile === TILE.unseen || cameFrom[next] !== UNREACHED) continue;
        cameFrom[next] = cell;
        if (isGoal(point, tile, grid)) return trace(cameFrom, origin, next).map(pointOf);
        if (tile === TILE.trap) traps.push(next);
        else if (tile === TILE.blank || tile === TILE.treasure) wave.push(next);
      }
    }
    wave = traps;
  }
  return undefined;
}

function trace(cameFrom: Int16Array, origin: number, goal: number): number[] {
  const cells = [goal];
  for (let cell = at(cameFrom, goal); cell !== origin; cell = at(cameFrom, cell)) cells.push(cell);
  return cells.reverse();
}

export function anyOf(...tiles: string[]): Goal {
  return (_point, tile) => tiles.includes(tile);
}
