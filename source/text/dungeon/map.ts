import { type Direction, findTiles, knownTiles, type Point, TILE } from '../../dungeon/level';
import type { Trap } from '../../dungeon/movement';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { currentLevel, type DungeonState } from '../../dungeon/state';
import { capitalised, listed } from '../words';

export const COMMON_TILE_NAMES: Readonly<Record<string, string>> = {
  [TILE.party]: 'you',
  [TILE.monster]: 'monsters',
  [TILE.treasure]: 'treasure',
  [TILE.trap]: 'trap',
  [TILE.stairs]: 'stairs',
};

export function tileLines(
  names: Readonly<Record<string, string>>,
  meanings: Readonly<Record<string, string>>,
): string[] {
  return Object.entries(meanings).map(([tile, meaning]) => `${tile} ${names[tile]}: ${meaning}`);
}

export function trapMeaning({ harmChance, treasure, mostDamage }: Trap): string {
  return `${harmChance}% that each member takes 0 to ${mostDamage}, otherwise ${treasure.join(' to ')} treasure.`;
}

export type Compass = Readonly<Record<Direction, string>>;

export const ARROWS: Compass = { up: 'up', right: 'right', down: 'down', left: 'left' };
export const POINTS: Compass = { up: 'north', right: 'east', down: 'south', left: 'west' };

/** The map without a picture: everything in sight, the nearest first. */
export function describeSurroundings(
  state: DungeonState,
  names: Readonly<Record<string, string>>,
  compass: Compass,
): string[] {
  const known = knownTiles(currentLevel(state));
  const sights = Object.entries(names)
    .flatMap(([tile, name]) =>
      findTiles(known, tile).map(({ x, y }) => ({ name, x: x - state.position.x, y: y - state.position.y })),
    )
    .sort((one, other) => Math.abs(one.x) + Math.abs(one.y) - Math.abs(other.x) - Math.abs(other.y));
  const lines = sights.map((sight) => `${capitalised(sight.name)}: ${bearing(sight, compass)}.`);
  return lines.length > 0 ? lines : ['Nothing is in sight.'];
}

export function describeWays({ actions }: DungeonFrame): string[] {
  const open = Object.entries(POINTS).flatMap(([way, point]) => (actions.includes(way) ? point : []));
  return open.length > 0 ? [`You can step ${listed(open, 'or')}.`] : [];
}

function bearing({ x, y }: Point, { up, right, down, left }: Compass): string {
  const parts = [
    x !== 0 && `${Math.abs(x)} ${x < 0 ? left : right}`,
    y !== 0 && `${Math.abs(y)} ${y < 0 ? up : down}`,
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}
