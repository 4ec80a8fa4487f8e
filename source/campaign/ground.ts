import { at } from '../core/lists';
import {
  type Area,
  filledGrid,
  type Grid,
  neighbours,
  type Point,
  pointsIn,
  samePoint,
  tileAt,
  withTile,
} from '../dungeon/level';
import { FLOOR_SIZE } from './layout';
import type { Lair, Site } from './state';
import { TILE } from './tiles';

export interface Feature {
  readonly tile: string;
  readonly lair?: Omit<Lair, keyof Point>;
  readonly scene?: string;
}

/** A floor while things are being put on it. */
export class Ground {
  tiles: Grid;
  readonly lairs: Lair[] = [];
  readonly sites: Site[] = [];

  constructor(
    readonly rooms: readonly Area[],
    private readonly corridors: readonly Point[],
  ) {
    const rows = filledGrid(FLOOR_SIZE, TILE.wall).map((row) => row.split(''));
    for (const { x, y } of [...rooms.flatMap(pointsIn), ...corridors]) at(rows, y)[x] = TILE.blank;
    this.tiles = rows.map((row) => row.join(''));
  }

  put(point: Point, { tile, lair, scene }: Feature): void {
    this.tiles = withTile(this.tiles, point, tile);
    if (lair) this.lairs.push({ ...point, ...lair });
    if (scene) this.sites.push({ ...point, scene });
  }

  free(room: Area): Point[] {
    return pointsIn(room).filter((point) => tileAt(this.tiles, point) === TILE.blank);
  }

  isDoorway(point: Point): boolean {
    return neighbours(point).some((side) => this.corridors.some((way) => samePoint(way, side)));
  }

  awayFromDoors(room: Area): Point[] {
    return this.free(room).filter((point) => !this.isDoorway(point));
  }

  isAlone({ x, y }: Point): boolean {
    return pointsIn({ x: x - 1, y: y - 1, width: 3, height: 3 }).every((near) =>
      '.#'.includes(tileAt(this.tiles, near)),
    );
  }
}
