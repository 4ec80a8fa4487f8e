import { PLAY_LIMITS } from '../core/limits';
import { clamp, sum } from '../core/lists';

export const SIDES = ['party', 'monsters'] as const;
export type Side = (typeof SIDES)[number];

/** What never changes about a combatant. Events point to it, so they can be told and shown on their own. */
export class Identity {
  constructor(
    readonly side: Side,
    /** An id is unique within its side. */
    readonly id: number,
    readonly kind: string,
    readonly name: string,
  ) {}

  is(other: Identity): boolean {
    return this.id === other.id && this.side === other.side;
  }

  toJSON(): [Side, number, string, string] {
    return [this.side, this.id, this.kind, this.name];
  }
}

export interface CombatantData {
  readonly who: Identity;
  readonly health: number;
  readonly maxHealth: number;
  readonly power: number;
}

/** A combatant is immutable from outside: every method that changes something returns a new combatant. */
export abstract class Combatant {
  readonly who: Identity;
  #health: number;
  #maxHealth: number;
  #power: number;

  constructor(data: CombatantData) {
    this.who = data.who;
    this.#health = data.health;
    this.#maxHealth = data.maxHealth;
    this.#power = data.power;
  }

  get kind(): string {
    return this.who.kind;
  }

  get name(): string {
    return this.who.name;
  }

  get health(): number {
    return this.#health;
  }

  get maxHealth(): number {
    return this.#maxHealth;
  }

  get missingHealth(): number {
    return this.#maxHealth - this.#health;
  }

  get power(): number {
    return this.#power;
  }

  withHealth(health: number): this {
    const changed = this.copy();
    changed.#health = clamp(health, 0, this.#maxHealth);
    return changed;
  }

  grown(health: number, power: number): this {
    const changed = this.copy();
    changed.#maxHealth = clamp(this.#maxHealth + health, 1, PLAY_LIMITS.amount);
    changed.#health = clamp(this.#health + health, 0, changed.#maxHealth);
    changed.#power = clamp(this.#power + power, 0, PLAY_LIMITS.amount);
    return changed;
  }

  toJSON(): CombatantData {
    return { who: this.who, health: this.#health, maxHealth: this.#maxHealth, power: this.#power };
  }

  /** A combatant has all the fields of its own data. */
  protected copy(): this {
    return new (this.constructor as new (data: this) => this)(this);
  }
}

/** A member of the players' party. Each rule set has its own kinds. */
export abstract class Character extends Combatant {
  get title(): string {
    return this.kind.charAt(0).toUpperCase() + this.kind.slice(1);
  }

  override toString(): string {
    return `${this.name} the ${this.title}: health ${this.health} of ${this.maxHealth}, power ${this.power}`;
  }
}

export interface MonsterData extends CombatantData {
  readonly reward: number;
}

export class Monster extends Combatant {
  readonly #reward: number;

  constructor(data: MonsterData) {
    super(data);
    this.#reward = data.reward;
  }

  get reward(): number {
    return this.#reward;
  }

  override toJSON(): MonsterData {
    return { ...super.toJSON(), reward: this.#reward };
  }
}

export const PARTY_LIMIT = 5;

/** Either side of a fight. */
export class Party<Member extends Combatant> {
  constructor(
    readonly members: readonly Member[],
    readonly treasure: number = 0,
  ) {
    if (members.length > PARTY_LIMIT) throw new RangeError(`A party holds at most ${PARTY_LIMIT}`);
  }

  get size(): number {
    return this.members.length;
  }

  get isFull(): boolean {
    return this.size === PARTY_LIMIT;
  }

  find(who: Identity): Member | undefined {
    for (const member of this.members) if (member.who.is(who)) return member;
    return undefined;
  }

  joinedBy(member: Member): Party<Member> {
    return new Party([...this.members, member], this.treasure);
  }

  without(who: Identity): Party<Member> {
    return new Party(
      this.members.filter((member) => !member.who.is(who)),
      this.treasure,
    );
  }

  /** Puts a changed member in the place of its former self. */
  updated(changed: Member): Party<Member> {
    const members = this.members.slice();
    for (let place = 0; place < members.length; place++)
      if (members[place]!.who.is(changed.who)) members[place] = changed;
    return new Party(members, this.treasure);
  }

  /** The very same party if nobody changed, which is the usual case when a turn ends. */
  map(change: (member: Member) => Member): Party<Member> {
    const { members } = this;
    let changed: Member[] | undefined;
    for (let place = 0; place < members.length; place++) {
      const member = change(members[place]!);
      if (member !== members[place]) (changed ??= members.slice())[place] = member;
    }
    return changed ? new Party(changed, this.treasure) : this;
  }

  gaining(treasure: number): Party<Member> {
    return new Party(this.members, Math.max(0, this.treasure + treasure));
  }

  toJSON(): { members: readonly Member[]; treasure: number } {
    return { members: this.members, treasure: this.treasure };
  }
}

export function healthOf({ members }: Party<Combatant>): number {
  return sum(members, (member) => member.health);
}

export function fullHealthOf({ members }: Party<Combatant>): number {
  return sum(members, (member) => member.maxHealth);
}

export function powerOf({ members }: Party<Combatant>): number {
  return sum(members, (member) => member.power);
}
