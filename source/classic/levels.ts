import type { Dice } from '../core/dice';
import { times } from '../core/lists';
import { filledGrid, findTiles, type Level, type Point, type Size, TILE, withTile } from '../dungeon/level';

export const DEFAULT_SIZE: Size = { width: 12, height: 8 };
const LEVELS = 2;

export function makeLevels(size: Size, dice: Dice): Level[] {
  const stairs = { x: dice.between(0, size.width - 1), y: dice.between(0, size.height - 1) };
  return times(LEVELS, () => makeLevel(size, stairs, dice));
}

function makeLevel(size: Size, stairs: Point, dice: Dice): Level {
  const empty = withTile(filledGrid(size, TILE.blank), stairs, TILE.stairs);
  const blanks = findTiles(empty, TILE.blank);
  const monsters = TILE.monster.repeat(dice.between(5, 10));
  const treasure = TILE.treasure.repeat(dice.between(5, 10));
  const traps = TILE.trap.repeat(dice.between(3, 5));
  // One tile stays blank, for the party to start on and for a fled monster to move to.
  const contents = (monsters + treasure + traps).slice(0, blanks.length - 1);
  const places = dice.draw(blanks, contents.length);
  return {
    tiles: places.reduce((grid, place, index) => withTile(grid, place, contents.charAt(index)), empty),
  };
}
