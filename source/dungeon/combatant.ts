import { clamp } from '../core/lists';
import type { Status, Statuses } from './moves';

export interface CombatantData {
  readonly kind: string;
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly power: number;
  readonly statuses?: Statuses;
}

const NO_STATUSES: Statuses = {};

/** Immutable: every method that changes something returns a new combatant. */
export abstract class Combatant<Data extends CombatantData = CombatantData> {
  constructor(private readonly data: Data) {}

  get kind(): string {
    return this.data.kind;
  }

  get name(): string {
    return this.data.name;
  }

  get health(): number {
    return this.data.health;
  }

  get maxHealth(): number {
    return this.data.maxHealth;
  }

  get missingHealth(): number {
    return this.data.maxHealth - this.data.health;
  }

  get power(): number {
    return this.data.power;
  }

  get statuses(): Statuses {
    return this.data.statuses ?? NO_STATUSES;
  }

  level(status: Status): number {
    return this.data.statuses?.[status] ?? 0;
  }

  withHealth(health: number): this {
    return this.revised({ ...this.data, health: clamp(health, 0, this.maxHealth) });
  }

  withStatuses(statuses: Statuses): this {
    return this.revised({ ...this.data, statuses });
  }

  withLevel(status: Status, level: number): this {
    if (Math.max(0, level) === this.level(status)) return this;
    const statuses: Partial<Record<Status, number>> = {};
    for (const other of Object.keys(this.statuses) as Status[]) {
      if (other !== status) statuses[other] = this.level(other);
    }
    if (level > 0) statuses[status] = level;
    return this.withStatuses(statuses);
  }

  grown(health: number, power: number): this {
    const { data } = this;
    return this.revised({
      ...data,
      health: data.health + health,
      maxHealth: data.maxHealth + health,
      power: data.power + power,
    });
  }

  toJSON(): Data {
    return this.data;
  }

  protected read<Field extends keyof Data>(field: Field): Data[Field] {
    return this.data[field];
  }

  protected revised(data: Data): this {
    return new (this.constructor as new (data: Data) => this)(data);
  }
}
