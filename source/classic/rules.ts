import names from '../../assets/names.json' with { type: 'json' };
import { type Dice, SeededDice } from '../core/dice';
import { at, times } from '../core/lists';
import type { Change } from '../dungeon/change';
import { Combat } from '../dungeon/combat';
import { healthOf, Identity } from '../dungeon/combatant';
import { filledGrid, findTiles, type Level, type Point, type Size, TILE, withTile } from '../dungeon/level';
import { collectTreasure, springTrap, type Trap, Walking } from '../dungeon/movement';
import { anyOf } from '../dungeon/route';
import type { MapRules, RuleSet } from '../dungeon/rule-set';
import { type DungeonState, freshRun } from '../dungeon/state';
import {
  type Adventurer,
  checkVictory,
  classicFight,
  createAdventurer,
  rollMonsters,
  woundMember,
} from './fight';

export const CLASSIC_PHASES = ['explore', 'combat', 'won', 'lost'] as const;

export interface ClassicState extends DungeonState<Adventurer> {
  readonly phase: (typeof CLASSIC_PHASES)[number];
}

/** The classic rules have no events of their own. */
export type ClassicChange = Change<ClassicState, never>;

export const CLASSIC_TRAP: Trap = { harmChance: 50, treasure: [0, 10], mostDamage: 10 };
const CLASSES = ['fighter', 'fighter', 'fighter', 'fighter', 'healer'];

const combat = new Combat(classicFight);

const TILES: Readonly<Record<string, (change: ClassicChange) => void>> = {
  [TILE.monster]: (change) => combat.start(change, rollMonsters(change.dice)),
  [TILE.trap]: (change) =>
    springTrap(change, CLASSIC_TRAP, (member, damage) => woundMember(change, member, damage, null)),
  [TILE.treasure](change) {
    collectTreasure(change, change.dice.between(1, 10));
    checkVictory(change);
  },
  [TILE.stairs](change) {
    const depth = 1 - change.current.depth;
    change.set({ depth });
    change.emit({ type: 'stairs', level: depth + 1 });
  },
};

export const classicMap: MapRules<ClassicState, never> = {
  goals: () => [anyOf(TILE.monster, TILE.treasure), anyOf(TILE.stairs)],
  enter: (change, tile) => TILES[tile]?.(change),
};

export const classicRules: RuleSet<ClassicState, never> = {
  phases: { explore: new Walking(classicMap), combat },
  fight: classicFight,
  score: ({ party }) => 10 * party.treasure + healthOf(party),
};

export function startClassic(seed: string, size: Size = DEFAULT_SIZE): ClassicState {
  const dice = SeededDice.from(seed);
  const levels = makeLevels(size, dice);
  const position = dice.pick(findTiles(at(levels, 0).tiles, TILE.blank));
  const party = freshRun(rollParty(dice));
  return { seed, rules: 'classic', phase: 'explore', levels, position, ...party, dice: dice.state };
}

function rollParty(dice: Dice): Adventurer[] {
  return dice.draw(names.heroes, CLASSES.length).map((name, id) => {
    const health = dice.between(80, 100);
    const who = new Identity('party', id, at(CLASSES, id), name);
    return createAdventurer({ who, health, maxHealth: health, power: dice.between(4, 10) });
  });
}

export const DEFAULT_SIZE: Size = { width: 12, height: 8 };
const LEVELS = 2;

function makeLevels(size: Size, dice: Dice): Level[] {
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
