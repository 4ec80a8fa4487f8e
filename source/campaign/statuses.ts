import { bodyOf, store, withStatus } from './bodies';
import { HeldStatuses } from './held-statuses';
import type { StatusRule } from './status-rule';
import { restore, suffer } from './wounds';

export const EXPOSED_FACTOR = 1.5;
export const MOB = { men: 3, armorEach: 2 } as const;
export const REVIVAL_MIGHT = 2;

const itsLevel = (level: number): number => level;

const stun: StatusRule = { lasts: 'turns', isAffliction: true, costsTurn: true, stopsEvasion: true };

const poison: StatusRule = {
  isAffliction: true,
  stopsHealing: true,
  upkeep(change, bearer, level) {
    suffer(change, bearer, 'poison', level);
    const survivor = bodyOf(change, bearer.who);
    if (survivor) store(change, withStatus(survivor, 'poison', -1));
  },
};

const weak: StatusRule = { lasts: 'turns', isAffliction: true, dealt: (force) => Math.ceil(force / 2) };

const exposed: StatusRule = {
  lasts: 'turns',
  isAffliction: true,
  stopsEvasion: true,
  taken: (force) => Math.floor(force * EXPOSED_FACTOR),
};

const guard: StatusRule = { lasts: 'untilNextTurn', drawsMoves: true };
const block: StatusRule = { lasts: 'untilNextTurn', isShield: true };
const fury: StatusRule = { lasts: 'thisTurn', force: itsLevel };

const revive: StatusRule = {
  isToughness: true,
  rise(bearer, level) {
    const { statuses, maxHealth } = bearer;
    return bearer
      .grown(level - maxHealth, 0)
      .withHealth(statuses.having('isAffliction') ? Math.ceil(level / 2) : level)
      .withStatuses(
        HeldStatuses.from({ boss: statuses.of('boss'), might: statuses.of('might') + REVIVAL_MIGHT }),
      );
  },
};

const mob: StatusRule = {
  blows: itsLevel,
  armor: (men) => MOB.armorEach * men,
  recount: ({ health, maxHealth }) => Math.ceil((MOB.men * health) / maxHealth),
};

const charm: StatusRule = { evasion: itsLevel };
const might: StatusRule = { force: itsLevel };
const armor: StatusRule = { armor: itsLevel };
const thorns: StatusRule = {
  retaliate: (change, attacker, level) => suffer(change, attacker, 'thorns', level),
};
const regrowth: StatusRule = {
  beforeMove: (change, bearer, level) => restore(change, bearer.who, bearer, level),
};
const rage: StatusRule = { struck: (bearer, level) => withStatus(bearer, 'fury', level) };
const boss: StatusRule = { receives: (status) => (status === 'stun' ? 'weak' : status) };

/** Every status, the most pressing first. */
// prettier-ignore
export const STATUSES = {
  stun, poison, weak, exposed, guard, block, fury, revive, mob, charm, might, armor, thorns, regrowth, rage, boss,
};

export type Status = keyof typeof STATUSES;
export type Levels = Readonly<Partial<Record<Status, number>>>;

export const STATUS_NAMES = Object.keys(STATUSES) as [Status, ...Status[]];
