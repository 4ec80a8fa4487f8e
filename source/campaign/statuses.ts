import { Identity } from '../dungeon/combatant';
import { bodyOf, NOBODY, store, withStatus } from './bodies';
import { afflict } from './effects';
import { HeldStatuses } from './held-statuses';
import { bonusOf } from './holdings';
import { divide } from './spawning';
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
    const lingers = bearer.who.side === 'monsters' && bonusOf(change.current, 'lingering') > 0;
    if (survivor && !lingers) store(change, withStatus(survivor, 'poison', -1));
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
const block: StatusRule = { lasts: 'untilNextTurn', isShield: true, isBoon: true };
const fury: StatusRule = { lasts: 'thisTurn', isBoon: true, force: itsLevel };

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

const charm: StatusRule = { isBoon: true, evasion: itsLevel };
const might: StatusRule = { isBoon: true, force: itsLevel };
const armor: StatusRule = { isBoon: true, armor: itsLevel };
const thorns: StatusRule = {
  isBoon: true,
  retaliate: (change, attacker, level) => suffer(change, attacker, 'thorns', level),
};
const regrowth: StatusRule = {
  beforeMove: (change, bearer, level) => restore(change, bearer.who, bearer, level),
};
const rage: StatusRule = { struck: (bearer, level) => withStatus(bearer, 'fury', level) };
const boss: StatusRule = { receives: (status) => (status === 'stun' ? 'weak' : status) };

const echo: StatusRule = { blows: () => 2, dealtBlows: (bearer) => withStatus(bearer, 'echo', -1) };
const veil: StatusRule = {
  isBoon: true,
  taken: () => 0,
  struck: (bearer) => withStatus(bearer, 'veil', -1),
  struckByRelic: (bearer, { relicsTearVeils }) => withStatus(bearer, 'veil', relicsTearVeils ? -1 : 0),
};
const shell: StatusRule = { isToughness: true, taken: (force, level) => Math.min(force, level) };

function gaining(status: 'might' | 'fury'): NonNullable<StatusRule['upkeep']> {
  return (change, { who }, level) => {
    const bearer = bodyOf(change, who);
    if (bearer) afflict(change, who, bearer, status, level);
  };
}

const zeal: StatusRule = { isToughness: true, upkeep: gaining('might') };
const vengeance: StatusRule = { isToughness: true, mourns: gaining('might') };
const defiance: StatusRule = { defies: gaining('might') };
const spite: StatusRule = { isToughness: true, resents: gaining('fury') };

const volatile: StatusRule = {
  isToughness: true,
  dies(change, _bearer, level) {
    for (const { who } of change.monsters.members) {
      const other = bodyOf(change, who);
      if (other) suffer(change, other, 'volatile', level);
    }
  },
};

const spores: StatusRule = {
  dies(change, _bearer, level) {
    const cloud = new Identity('monsters', NOBODY, 'spores', 'Spores');
    for (const member of change.party.members) afflict(change, cloud, member, 'poison', level);
  },
};

const split: StatusRule = {
  isToughness: true,
  dies: (change, bearer, level) => divide(change, bearer, level),
};

/** Every status, the most pressing first. */
// prettier-ignore
export const STATUSES = {
  stun, poison, weak, exposed, guard, block, veil, echo, fury, revive, mob, shell, charm, volatile, split, spores,
  spite, zeal, vengeance, might, armor, thorns, regrowth, rage, defiance, boss,
};

export type Status = keyof typeof STATUSES;
export type Levels = Readonly<Partial<Record<Status, number>>>;

export const STATUS_NAMES = Object.keys(STATUSES) as [Status, ...Status[]];
