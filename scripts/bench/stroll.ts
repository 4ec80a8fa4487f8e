import { SeededDice } from '../../source/core/dice';
import { directionTo, type Direction, neighbours, TILE, tileAt } from '../../source/dungeon/level';
import { currentLevel, type DungeonState } from '../../source/dungeon/state';

export const SEED = 'bench';

/** An endless random walk over the blank tiles of a game. */
export function* stroll(start: DungeonState): Generator<Direction, never> {
  const dice = SeededDice.from(SEED);
  for (let { position } = start; ;) {
    const next = dice.pick(
      neighbours(position).filter((side) => tileAt(currentLevel(start).tiles, side) === TILE.blank),
    );
    yield directionTo(position, next);
    position = next;
  }
}
