import names from '../../assets/names.json' with { type: 'json' };
import type { Dice } from '../core/dice';
import { at } from '../core/lists';
import { type Action, indexOf, ranked } from '../dungeon/actions';
import { collectSpoils, declareVictory } from '../dungeon/combat';
import {
  Character,
  type Combatant,
  type CombatantData,
  Identity,
  Monster,
  PARTY_LIMIT,
} from '../dungeon/combatant';
import { healthAfter } from '../dungeon/events';
import { countTiles, findTiles, TILE } from '../dungeon/level';
import type { FightRules } from '../dungeon/rule-set';
import { actingMember, monstersOf } from '../dungeon/state';
import type { ClassicChange, ClassicState } from './rules';

export const MISS_CHANCE = { party: 15, monsters: 50 } as const;

/** Rolls one attack, and gives its damage. */
function rollAttack(change: ClassicChange, attacker: Combatant, target: Combatant): number {
  const hit = !change.dice.chance(MISS_CHANCE[attacker.who.side]);
  const damage = hit ? attacker.power : 0;
  const health = healthAfter(target, damage);
  change.emit({ type: 'attack', by: attacker.who, who: target.who, hit, damage, health });
  return damage;
}

/** A classic character. Unless its class has something better to do, its turn is an attack. */
export abstract class Adventurer extends Character {
  moveName(_state: ClassicState): string {
    return 'Attack';
  }

  /** The combatants among whom `target N` counts. */
  targets(state: ClassicState): readonly Combatant[] {
    return monstersOf(state);
  }

  /** The default is the monster whose power is silenced with the fewest blows. */
  choices(state: ClassicState): Action[] {
    return ranked('target', monstersOf(state), (foe) => foe.power / Math.ceil(foe.health / this.power));
  }

  act(change: ClassicChange, action: Action): void {
    const monster = at(change.monsters.members, indexOf(action));
    const health = monster.health - rollAttack(change, this, monster);
    if (health > 0) change.monsters = change.monsters.updated(monster.withHealth(health));
    else change.loseMonster(monster);
  }
}

class Fighter extends Adventurer {}

/** The Healer heals while a Fighter lives. After that it attacks, so that a fight can't stall. */
class Healer extends Adventurer {
  override moveName(state: ClassicState): string {
    return hasFighter(state) ? 'Heal' : super.moveName(state);
  }

  override targets(state: ClassicState): readonly Combatant[] {
    return hasFighter(state) ? state.party.members : super.targets(state);
  }

  override choices(state: ClassicState): Action[] {
    if (!hasFighter(state)) return super.choices(state);
    return ranked('target', state.party.members, (member) => member.missingHealth / member.maxHealth);
  }

  override act(change: ClassicChange, action: Action): void {
    if (!hasFighter(change.current)) return super.act(change, action);
    const patient = at(change.party.members, indexOf(action));
    const healed = patient.withHealth(patient.health + this.power);
    const { who, health } = healed;
    change.party = change.party.updated(healed);
    change.emit({ type: 'heal', by: this.who, who, amount: health - patient.health, health });
  }
}

function hasFighter({ party }: ClassicState): boolean {
  return party.members.some((member) => member instanceof Fighter);
}

export function createAdventurer(data: CombatantData): Adventurer {
  return data.who.kind === 'healer' ? new Healer(data) : new Fighter(data);
}

export const classicFight: FightRules<ClassicState, never> = {
  choices: (state) => actingMember(state).choices(state),
  memberActs: (change, action) => actingMember(change.current).act(change, action),
  monstersAct(change) {
    for (const monster of change.monsters.members) {
      if (change.party.size === 0) return;
      const member = change.dice.pick(change.party.members);
      woundMember(change, member, rollAttack(change, monster, member), monster.name);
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
