import names from '../../../assets/names.json' with { type: 'json' };
import { type Dice, SeededDice } from '../../core/dice';
import { at, sum } from '../../core/lists';
import { type Character, createCharacter } from '../../dungeon/characters';
import { collectSpoils, declareVictory, startFight } from '../../dungeon/combat';
import type { Draft } from '../../dungeon/draft';
import { collectTreasure, springTrap, type Trap } from '../../dungeon/finds';
import { countTiles, findTiles, TILE } from '../../dungeon/level';
import { anyOf } from '../../dungeon/route';
import type { FightRules, MapRules, RuleSet } from '../../dungeon/rule-set';
import { initialState } from '../../dungeon/state';
import { choices, memberActs, monstersAct, rollMonsters, woundMember } from './fight';
import { DEFAULT_SIZE, makeLevels } from './levels';

export const CLASSIC_TRAP: Trap = { harmChance: 50, treasure: [0, 10], mostDamage: 10 };

const CLASSES = ['fighter', 'fighter', 'fighter', 'fighter', 'healer'];

function rollParty(dice: Dice): Character[] {
  return dice.draw(names.heroes, CLASSES.length).map((name, index) => {
    const health = dice.between(80, 100);
    return createCharacter({
      kind: at(CLASSES, index),
      name,
      health,
      maxHealth: health,
      power: dice.between(4, 10),
    });
  });
}

function checkVictory(draft: Draft): void {
  const { levels } = draft.state;
  if (countTiles(levels, TILE.monster) + countTiles(levels, TILE.treasure) === 0) declareVictory(draft);
}

const fight: FightRules = {
  choices,
  memberActs,
  monstersAct,
  allowsUndo: false,
  canFlee: () => true,
  escaped(draft) {
    draft.setTile(draft.dice.pick(findTiles(draft.level.tiles, TILE.blank)), TILE.monster);
    draft.setTile(draft.state.position, TILE.blank);
  },
  prevailed(draft, spoils) {
    collectSpoils(draft, spoils);
    draft.setTile(draft.state.position, TILE.blank);
    checkVictory(draft);
  },
};

const map: MapRules = {
  goals: () => [anyOf(TILE.monster, TILE.treasure), anyOf(TILE.stairs)],
  tiles: {
    [TILE.monster]: (draft) => startFight(fight, draft, rollMonsters(draft.dice)),
    [TILE.trap]: (draft) =>
      springTrap(draft, CLASSIC_TRAP, (member, damage) => woundMember(draft, member, damage, null)),
    [TILE.treasure](draft) {
      collectTreasure(draft, draft.dice.between(1, 10));
      checkVictory(draft);
    },
    [TILE.stairs](draft) {
      const depth = 1 - draft.state.depth;
      draft.update({ depth });
      draft.emit({ type: 'stairs', level: depth + 1 });
    },
  },
};

export const classic: RuleSet = {
  id: 'classic',
  resizable: true,
  map,
  fight,
  start({ seed, size = DEFAULT_SIZE }) {
    const dice = SeededDice.from(seed);
    const levels = makeLevels(size, dice);
    const position = dice.pick(findTiles(at(levels, 0).tiles, TILE.blank));
    const members = rollParty(dice);
    return initialState(
      { seed, rules: 'classic', phase: 'explore', levels, position, campaign: null, dice: dice.state },
      members,
    );
  },
  score: ({ party }) => 10 * party.treasure + sum(party.members, (member) => member.health),
};
