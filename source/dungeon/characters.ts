import { Combatant, type CombatantData } from './combatant';

export type Cooldowns = Readonly<Record<string, number>>;

export interface CharacterData extends CombatantData {
  /** For each skill that is resting, the rounds until it is ready. */
  readonly cooldowns?: Cooldowns;
}

export class Character extends Combatant<CharacterData> {
  get title(): string {
    return this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
  }

  get isFighter(): boolean {
    return false;
  }

  get cooldowns(): Cooldowns {
    return this.read('cooldowns') ?? {};
  }

  /** Whether this member's plain turn heals, in the given company, rather than attacks. */
  healsAmong(_members: readonly Character[]): boolean {
    return false;
  }

  withCooldowns(cooldowns: Cooldowns): this {
    return this.revised({ ...this.toJSON(), cooldowns });
  }

  override toString(): string {
    return `${this.name} the ${this.title}: health ${this.health} of ${this.maxHealth}, power ${this.power}`;
  }
}

class Fighter extends Character {
  override get isFighter(): boolean {
    return true;
  }
}

class Healer extends Character {
  override healsAmong(members: readonly Character[]): boolean {
    return members.some((member) => member.isFighter);
  }
}

const CLASSES = new Map<string, typeof Character>([
  ['fighter', Fighter],
  ['healer', Healer],
]);

export function createCharacter(data: CharacterData): Character {
  return new (CLASSES.get(data.kind) ?? Character)(data);
}
