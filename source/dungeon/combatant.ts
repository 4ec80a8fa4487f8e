import { clamp } from '../core/lists';

export const SIDES = ['party', 'monsters'] as const;
export type Side = (typeof SIDES)[number];

/** What never changes about a combatant. Events point to it, so they can be told and shown on their own. */
export class Identity {
  constructor(
    readonly side: Side,
    /** Unique within its side. */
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

/** Immutable from outside: every method that changes something returns a new combatant. */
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
    changed.#health += health;
    changed.#maxHealth += health;
    changed.#power += power;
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
