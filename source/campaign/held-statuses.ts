import type { StatusRule } from './status-rule';
import { type Levels, type Status, STATUS_NAMES, STATUSES } from './statuses';

export interface Held {
  readonly status: Status;
  readonly level: number;
  readonly rule: StatusRule;
}

type Fields<Value> = {
  [Field in keyof StatusRule]-?: Required<StatusRule>[Field] extends Value ? Field : never;
};
type Trait = Fields<boolean>[keyof StatusRule];
type Measure = 'force' | 'armor' | 'blows' | 'evasion';

/** The statuses of one combatant. There are rarely more than three, so a list is faster than a table. */
export class HeldStatuses {
  static readonly NONE = new HeldStatuses([]);

  /** In the order of the table of statuses, and never at level 0. */
  private constructor(readonly list: readonly Held[]) {}

  static from(levels: Levels): HeldStatuses {
    return STATUS_NAMES.reduce((held, status) => held.with(status, levels[status] ?? 0), HeldStatuses.NONE);
  }

  of(status: Status): number {
    for (const held of this.list) if (held.status === status) return held.level;
    return 0;
  }

  /** The first status that has this trait. */
  having(trait: Trait): Held | undefined {
    for (const held of this.list) if (held.rule[trait]) return held;
    return undefined;
  }

  total(measure: Measure): number {
    let total = 0;
    for (const { rule, level } of this.list) total += rule[measure]?.(level) ?? 0;
    return total;
  }

  with(status: Status, level: number): HeldStatuses {
    if (Math.max(0, level) === this.of(status)) return this;
    const list: Held[] = [];
    let added = level > 0 ? { status, level, rule: STATUSES[status] } : undefined;
    for (const held of this.list) {
      if (added && STATUS_NAMES.indexOf(held.status) > STATUS_NAMES.indexOf(status)) {
        list.push(added);
        added = undefined;
      }
      if (held.status !== status) list.push(held);
    }
    if (added) list.push(added);
    return new HeldStatuses(list);
  }

  map(levelOf: (held: Held) => number): HeldStatuses {
    let changed: HeldStatuses | undefined;
    for (const held of this.list) {
      const level = levelOf(held);
      if (level !== held.level) changed = (changed ?? this).with(held.status, level);
    }
    return changed ?? this;
  }

  toJSON(): Levels {
    return Object.fromEntries(this.list.map(({ status, level }) => [status, level]));
  }
}
