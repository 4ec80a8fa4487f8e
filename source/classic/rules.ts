import names from '../../assets/names.json' with { type: 'json' };
import { type Dice, SeededDice } from '../core/dice';
import { at, sum } from '../core/lists';
import { Combat } from '../dungeon/combat';
import { Identity } from '../dungeon/combatant';
import { collectTreasure, springTrap, type Trap } from '../dungeon/finds';
import { findTiles, type Size, TILE } from '../dungeon/level';
import { exploring } from '../dungeon/movement';
import { anyOf } from '../dungeon/route';
import type { MapRules, RuleSet } from '../dungeon/rule-set';
import { setOut } from '../dungeon/state';
import { type Adventurer, createAdventurer } from './characters';
import { checkVictory, fight, rollMonsters, woundMember } from './fight';
import { DEFAULT_SIZE, makeLevels } from './levels';
import type { ClassicChange, ClassicState } from './state';

export const TRAP: Trap = { harmChance: 50, treasure: [0, 10], mostDamage: 10 };
const CLASSES = ['fighter', 'fighter', 'fighter', 'fighter', 'healer'];

const combat = new Combat(fight);

const TILES: Readonly<Record<string, (change: ClassicChange) => void>> = {
  [TILE.monster]: (change) => combat.start(change, rollMonsters(change.dice)),
  [TILE.trap]: (change) =>
    springTrap(change, TRAP, (member, damage) => woundMember(change, member, damage, null)),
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
  phases: { explore: exploring(classicMap), combat },
  fight,
  score: ({ party }) => 10 * party.treasure + sum(party.members, (member) => member.health),
};

export function startClassic(seed: string, size: Size = DEFAULT_SIZE): ClassicState {
  const dice = SeededDice.from(seed);
  const levels = makeLevels(size, dice);
  const position = dice.pick(findTiles(at(levels, 0).tiles, TILE.blank));
  const party = setOut(rollParty(dice));
  return { seed, rules: 'classic', phase: 'explore', levels, position, ...party, dice: dice.state };
}

function rollParty(dice: Dice): Adventurer[] {
  return dice.draw(names.heroes, CLASSES.length).map((name, id) => {
    const health = dice.between(80, 100);
    const who = new Identity('party', id, at(CLASSES, id), name);
    return createAdventurer({ who, health, maxHealth: health, power: dice.between(4, 10) });
  });
}
