import { at } from '../core/lists';
import { type Action, indexOf, ranked } from '../dungeon/actions';
import { Character } from '../dungeon/character';
import type { Combatant, CombatantData } from '../dungeon/combatant';
import { monstersOf } from '../dungeon/state';
import { attack } from './attack';
import type { ClassicChange, ClassicState } from './state';

/** A classic character. Unless its class has something better to do, its turn is an attack. */
export abstract class Adventurer extends Character {
  moveName(_state: ClassicState): string {
    return 'Attack';
  }

  /** Those among whom `target N` counts. */
  targets(state: ClassicState): readonly Combatant[] {
    return monstersOf(state);
  }

  /** The default is the monster whose power is silenced with the fewest blows. */
  choices(state: ClassicState): Action[] {
    return ranked('target', monstersOf(state), (foe) => foe.power / Math.ceil(foe.health / this.power));
  }

  act(change: ClassicChange, action: Action): void {
    const monster = at(change.monsters.members, indexOf(action));
    const health = monster.health - attack(change, this, monster);
    if (health > 0) change.monsters = change.monsters.updated(monster.withHealth(health));
    else change.loseMonster(monster);
  }
}

class Fighter extends Adventurer {}

/** Heals while a Fighter lives. After that it attacks, so that a fight can't stall. */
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
