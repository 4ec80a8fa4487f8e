// The shapes that a route can have, each also upside down. X is the entrance, B the boss, and o any other room.
// With 7 torches, or 8 where one would be left over, a shape has no idle choice: wherever there is more than one way on,
// each of them shuts a room. Few grids are like that, and so they are listed and not drawn by the dice.

import { times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { ROOM_GRID } from './route';

const SHEET = `
  o-o o      o-o-o-B        o-o   o      o-o   o      o-o-B      o X-o-o        X-o-o-o    o o o
    | |      | | | |          |   |        |   |        | |      | |            | |        | | |
o X-o-o-o    o X-o-o-o      X-o-o-o    o-X-o-o-o    o   o-o-o    o-o-o-o-o    o-o o-o-o    o o o-B
| | | |          | | |      |   | |    |     | |    |   |            | |          | |      | | | |
o-o-o-B          o o-o    o-o o-o-B    o   o-o-B    o-X-o-o-o      o-o-B        o-o-B      X-o-o-o-o

o X-o-o-o    o o-o o o        o o o    o   o-o o      o-o-o-B    o-o-o-o-o    o-o   o-o    X-o-o-o-o
| | |        |   | | |        | | |    |   |   |          | |    | | | |      |     |      |   | | |
o-o-o-o-o    o-X-o-o-o    o X-o-o-o    o-X-o-o-o      X-o-o-o    o X o-B      X-o-o-o-o    o o-o-B o
    | |            | |    | | | | |          | |      | |   |      | |            | |      |   |
  o-o-B          o-o-B    o-o-o-B o      o-o-o-B    o-o o-o o    o-o o-o      o-o-o-B      o o-o

  X-o-o-o    o-o-o-B-o    o X-o-o-o      o-o o o    o-X-o-o-o    o-o-o-o-o    X-o-o-o-o    X-o-o-o-o
  | |          |   | |    | | |            | | |    |   |        | | | |      |   | |      | | | | |
o-o-o-o-o    X-o-o-o-o    o-o-o-o-o    o-X-o-o-o    o o-o-o-o    X o o-B      o-o-o-o-o    o o o-B o
|   | | |    |     |          | | |    |     | |        | |      | | | |        | | | |    | | |
o o-o-B o    o-o o-o        o-o-B-o    o o-o-o-B    o-o-o-B      o-o-o-o-o      o o-B-o    o o o-o

o X-o-o-o    o-o-o-B o    o-o-o-o-o    o o-o-o-B    o-X-o-o-o    X-o-o-o-o    o-o o-B o    o-o o-o o
| | |          | | | |    | | | | |    |   | | |    |   | | |    |   | |      |   | | |    |     | |
o-o-o-o-o    o o o-o-o    X o o-B-o    o-o-o-o-o    o-o-o-B o    o-o-o-o-o    X-o-o-o-o    X-o-o-o-o
    | | |    |   |        | | | |      | |   | |    | | | | |      | | | |      | |   |        | | |
o-o-o-B o    o-X-o-o-o    o-o-o-o-o    X-o-o o-o    o o o-o-o    o-o-o-B-o    o-o o-o o    o-o-o-B o

X-o-o-o-o    X-o-o-o-o      o-o o      o-o   o-o    o X o-B-o      o-o-o-o      o o-B-o    X-o-o-o-o
  | | | |      | | | |      |   |        |   |      | | | | |      | | | |      | | | |      | |   |
o-o-o-B o      o-o-B o    X-o-o-o-o    X-o-o-o-o    o-o-o-o-o    X-o o-B-o      o-o-o-o    o-o-o-o-o
|   |          | |            | | |        | | |        | |        | | |        | | |          | | |
o   o-o      o-o o-o      o-o-o-B-o      o-o-B-o      o-o o        o-o-o-o    X-o-o-o-o        o-B-o
`;

/** In characters: a shape, and the space after it. */
const SHAPE: Size = { width: 2 * ROOM_GRID.width - 1, height: 2 * ROOM_GRID.height - 1 };
const GAP = 4;
const IN_A_BAND = 8;

/** Each as its rows. */
export function routeShapes(): string[][] {
  return SHEET.slice(1, -1)
    .split('\n\n')
    .flatMap((band) =>
      times(IN_A_BAND, (place) => {
        const left = place * (SHAPE.width + GAP);
        return band.split('\n').map((line) => line.slice(left, left + SHAPE.width).padEnd(SHAPE.width));
      }),
    )
    .flatMap((rows) => [rows, rows.toReversed()]);
}
