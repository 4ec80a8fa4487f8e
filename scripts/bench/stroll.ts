import { SeededDice } from '../../source/core/dice';
import { type Direction, DIRECTIONS, moved, type Size, TILE, tileAt } from '../../source/dungeon/level';
import { startClassic } from '../../source/classic/rules';

export const SEED = 'bench';

/** An endless random walk over the blank tiles of a classic game with the seed above. */
export function* stroll(size?: Size): Generator<Direction, never> {
  const dice = SeededDice.from(SEED);
  const start = startClassic(SEED, size);
  for (let { position } = start; ;) {
    const ways = (Object.keys(DIRECTIONS) as Direction[]).filter(
      (way) => tileAt(start.levels[0].tiles, moved(position, DIRECTIONS[way])) === TILE.blank,
    );
    const way = dice.pick(ways);
    position = moved(position, DIRECTIONS[way]);
    yield way;
  }
}
