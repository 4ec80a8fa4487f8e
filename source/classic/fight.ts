import names from '../../assets/names.json' with { type: 'json' };
import type { Dice } from '../core/dice';
import { collectSpoils, declareVictory } from '../dungeon/combat';
import { Identity } from '../dungeon/combatant';
import { countTiles, findTiles, TILE } from '../dungeon/level';
import { Monster } from '../dungeon/monster';
import { PARTY_LIMIT } from '../dungeon/party';
import type { FightRules } from '../dungeon/rule-set';
import { actingMember } from '../dungeon/state';
import { attack } from './attack';
import type { Adventurer } from './characters';
import type { ClassicChange, ClassicState } from './state';

export const fight: FightRules<ClassicState, never> = {
  choices: (state) => actingMember(state).choices(state),
  memberActs: (change, action) => actingMember(change.current).act(change, action),
  monstersAct(change) {
    for (const monster of change.monsters.members) {
      if (change.party.size === 0) return;
      const member = change.dice.pick(change.party.members);
      woundMember(change, member, attack(change, monster, member), monster.name);
    }
  },
  canFlee: () => true,
  escaped(change) {
    change.setTile(change.dice.pick(findTiles(change.level.tiles, TILE.blank)), TILE.monster);
    change.setTile(change.current.position, TILE.blank);
  },
  prevailed(change, spoils) {
    collectSpoils(change, spoils);
    change.setTile(change.current.position, TILE.blank);
    checkVictory(change);
  },
};

export function rollMonsters(dice: Dice): Monster[] {
  return dice.draw(names.monsters, dice.between(1, PARTY_LIMIT)).map((name, id) => {
    const health = dice.between(15, 35);
    const [power, reward] = [dice.between(1, 6), dice.between(1, 10)];
    const who = new Identity('monsters', id, name.toLowerCase(), name);
    return new Monster({ who, health, maxHealth: health, power, reward });
  });
}

export function woundMember(
  change: ClassicChange,
  member: Adventurer,
  damage: number,
  killer: string | null,
): void {
  if (damage < member.health) change.party = change.party.updated(member.withHealth(member.health - damage));
  else change.loseMember(member, killer);
}

export function checkVictory(change: ClassicChange): void {
  const { levels } = change.current;
  if (countTiles(levels, TILE.monster) + countTiles(levels, TILE.treasure) === 0) declareVictory(change);
}
