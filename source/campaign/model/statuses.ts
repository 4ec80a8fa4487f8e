import { PLAY_LIMITS } from '../../core/limits';
import { clamp, inOneShape } from '../../core/lists';
import { type Body, withStatus } from './bodies';
import type { Fixes } from './features';

/** What a status does by being there. Without `lasts`, it stays to the fight's end. */
interface StatusRule {
  /** The status counts down after each turn of its bearer's side, ends as the next begins, or ends with this one. */
  readonly lasts?: 'turns' | 'untilNextTurn' | 'thisTurn';
  /** An affliction is removed by a cure, and halves a revival. */
  readonly isAffliction?: boolean;
  /** A boon can be stripped off. */
  readonly isBoon?: boolean;
  readonly costsTurn?: boolean;
  readonly stopsEvasion?: boolean;
  readonly stopsHealing?: boolean;
  /** The bearer becomes the target of every move that is meant for one member. */
  readonly drawsMoves?: boolean;
  /** A shield takes damage in its bearer's place, and is used up by that. */
  readonly isShield?: boolean;
  /** As a monster's trait, the status grows with the floor as health does. */
  readonly isToughness?: boolean;

  /** What the status adds to each of its bearer's blows, and takes from each blow on its bearer. */
  force?(level: number): number;
  armor?(level: number): number;
  /** How many times each of its bearer's blows comes. */
  blows?(level: number): number;
  /** The chance, in percent, that a close attack on its bearer misses. */
  evasion?(level: number): number;
  /** What becomes of the force of a blow that its bearer deals, and of one that it takes. */
  dealt?(force: number): number;
  taken?(force: number, level: number): number;
  /** What another status turns into when it is put on the bearer. */
  receives?(status: Status): Status;
  /** The status's level, after its bearer's health has changed. */
  recount?(bearer: Body): number;
  /** The bearer as a combatant's blow leaves it, before the wound. */
  struck?(bearer: Body, level: number): Body;
  /** The bearer as a relic's blow leaves it. */
  struckByRelic?(bearer: Body, fixes: Fixes): Body;
  /** The bearer, if a member, after a move of its own that had blows. */
  dealtBlows?(bearer: Body): Body;
  /** The monster that stands up in the place of its fallen bearer. */
  rise?(bearer: Body, level: number): Body;
}

/** Every status, the most pressing first. */
// prettier-ignore
export const STATUS_NAMES = [
  'stun', 'poison', 'weak', 'exposed', 'guard', 'block', 'veil', 'echo', 'fury', 'revive', 'mob', 'shell', 'charm',
  'volatile', 'split', 'spores', 'spite', 'zeal', 'vengeance', 'might', 'armor', 'thorns', 'regrowth', 'rage',
  'defiance', 'boss',
] as const;

export type Status = (typeof STATUS_NAMES)[number];
export type StatusLevels = Readonly<Partial<Record<Status, number>>>;

export const EXPOSED_FACTOR = 1.5;
export const MOB = { men: 3, armorEach: 2 } as const;
export const REVIVAL_MIGHT = 2;

const itsLevel = (level: number): number => level;

/** What a status sets off, such as poison's damage, is in `fight/reactions.ts`. */
export const STATUSES: Readonly<Record<Status, StatusRule>> = inOneShape<Record<Status, StatusRule>>({
  stun: { lasts: 'turns', isAffliction: true, costsTurn: true, stopsEvasion: true },
  poison: { isAffliction: true, stopsHealing: true },
  weak: { lasts: 'turns', isAffliction: true, dealt: (force) => Math.ceil(force / 2) },
  exposed: {
    lasts: 'turns',
    isAffliction: true,
    stopsEvasion: true,
    taken: (force) => Math.floor(force * EXPOSED_FACTOR),
  },
  guard: { lasts: 'untilNextTurn', drawsMoves: true },
  block: { lasts: 'untilNextTurn', isShield: true, isBoon: true },
  veil: {
    isBoon: true,
    taken: () => 0,
    struck: (bearer) => withStatus(bearer, 'veil', -1),
    struckByRelic: (bearer, { relicsTearVeils }) => withStatus(bearer, 'veil', relicsTearVeils ? -1 : 0),
  },
  echo: { blows: () => 2, dealtBlows: (bearer) => withStatus(bearer, 'echo', -1) },
  fury: { lasts: 'thisTurn', isBoon: true, force: itsLevel },
  revive: { isToughness: true, rise },
  mob: {
    blows: itsLevel,
    armor: (men) => MOB.armorEach * men,
    recount: ({ health, maxHealth }) => Math.ceil((MOB.men * health) / maxHealth),
  },
  shell: { isToughness: true, taken: (force, level) => Math.min(force, level) },
  charm: { isBoon: true, evasion: itsLevel },
  volatile: { isToughness: true },
  split: { isToughness: true },
  spores: {},
  spite: { isToughness: true },
  zeal: { isToughness: true },
  vengeance: { isToughness: true },
  might: { isBoon: true, force: itsLevel },
  armor: { isBoon: true, armor: itsLevel },
  thorns: { isBoon: true },
  regrowth: {},
  rage: { struck: (bearer, level) => withStatus(bearer, 'fury', level) },
  defiance: {},
  boss: { receives: (status) => (status === 'stun' ? 'weak' : status) },
});

function rise(bearer: Body, level: number): Body {
  const { statuses, maxHealth } = bearer;
  return bearer
    .grown(level - maxHealth, 0)
    .withHealth(statuses.having('isAffliction') ? Math.ceil(level / 2) : level)
    .withStatuses(
      HeldStatuses.from({ boss: statuses.of('boss'), might: statuses.of('might') + REVIVAL_MIGHT }),
    );
}

export interface HeldStatus {
  readonly status: Status;
  readonly level: number;
  readonly rule: StatusRule;
  /** Its place in `STATUS_NAMES`. */
  readonly rank: number;
}

const RANKED = new Map(STATUS_NAMES.map((status, rank) => [status, { rule: STATUSES[status], rank }]));

type Fields<Value> = {
  [Field in keyof StatusRule]-?: Required<StatusRule>[Field] extends Value ? Field : never;
};
type Trait = Fields<boolean>[keyof StatusRule];
type Quantity = 'force' | 'armor' | 'blows' | 'evasion';

/** The statuses of one combatant. There are rarely more than three, so a list is faster than a table. */
export class HeldStatuses {
  static readonly NONE = new HeldStatuses([]);

  /** The list is in the order of `STATUS_NAMES`, and has no status at level 0. */
  private constructor(readonly list: readonly HeldStatus[]) {}

  static from(levels: StatusLevels): HeldStatuses {
    return STATUS_NAMES.reduce((held, status) => held.with(status, levels[status] ?? 0), HeldStatuses.NONE);
  }

  of(status: Status): number {
    for (const held of this.list) if (held.status === status) return held.level;
    return 0;
  }

  /** The first status that has this trait. */
  having(trait: Trait): HeldStatus | undefined {
    for (const held of this.list) if (held.rule[trait]) return held;
    return undefined;
  }

  total(measure: Quantity): number {
    let total = 0;
    for (const { rule, level } of this.list) total += rule[measure]?.(level) ?? 0;
    return total;
  }

  with(status: Status, wanted: number): HeldStatuses {
    const level = clamp(wanted, 0, PLAY_LIMITS.amount);
    if (level === this.of(status)) return this;
    const list: HeldStatus[] = [];
    const { rule, rank } = RANKED.get(status)!;
    let added = level > 0 ? { status, level, rule, rank } : undefined;
    for (const held of this.list) {
      if (added && held.rank > rank) {
        list.push(added);
        added = undefined;
      }
      if (held.status !== status) list.push(held);
    }
    if (added) list.push(added);
    return new HeldStatuses(list);
  }

  map(levelOf: (held: HeldStatus) => number): HeldStatuses {
    let changed: HeldStatuses | undefined;
    for (const held of this.list) {
      const level = levelOf(held);
      if (level !== held.level) changed = (changed ?? this).with(held.status, level);
    }
    return changed ?? this;
  }

  toJSON(): StatusLevels {
    return Object.fromEntries(this.list.map(({ status, level }) => [status, level]));
  }
}
