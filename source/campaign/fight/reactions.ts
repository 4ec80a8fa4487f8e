import { Identity } from '../../dungeon/combatant';
import { type Body, bodyOf, type Foe, NOBODY, updateBody, withStatus } from '../model/bodies';
import { bonusOf } from '../model/relics';
import type { CampaignChange } from '../model/state';
import { type Status, STATUS_NAMES } from '../model/statuses';
import { afflict } from './effects';
import { divide } from './spawning';
import { restore, suffer } from './wounds';

/** `body` is the status's bearer, except in `retaliate`. */
type Reaction<Subject = Body> = (change: CampaignChange, body: Subject, level: number) => void;

/** The moments at which a status can act. */
interface Reactions {
  /** After a close blow on the bearer. */
  readonly retaliate?: Reaction;
  /** Before the turn of the bearer's side, and before a monster's own move. */
  readonly upkeep?: Reaction;
  readonly beforeMove?: Reaction;
  /** For a monster: once it is gone, when another has died, when a member has used a skill, and when it is hindered. */
  readonly dies?: Reaction<Foe>;
  readonly mourns?: Reaction;
  readonly resents?: Reaction;
  readonly defies?: Reaction;
}

export const REACTIONS: Readonly<Partial<Record<Status, Reactions>>> = {
  poison: {
    upkeep(change, bearer, level) {
      suffer(change, bearer, 'poison', level);
      const survivor = bodyOf(change, bearer.who);
      const lingers = bearer.who.side === 'monsters' && bonusOf(change.current, 'lingering') > 0;
      if (survivor && !lingers) updateBody(change, withStatus(survivor, 'poison', -1));
    },
  },
  thorns: { retaliate: (change, attacker, level) => suffer(change, attacker, 'thorns', level) },
  regrowth: { beforeMove: (change, bearer, level) => restore(change, bearer.who, bearer, level) },
  zeal: { upkeep: gaining('might') },
  vengeance: { mourns: gaining('might') },
  defiance: { defies: gaining('might') },
  spite: { resents: gaining('fury') },
  volatile: {
    dies(change, _bearer, level) {
      for (const { who } of change.monsters.members) {
        const other = bodyOf(change, who);
        if (other) suffer(change, other, 'volatile', level);
      }
    },
  },
  spores: {
    dies(change, _bearer, level) {
      const cloud = new Identity('monsters', NOBODY, 'spores', 'Spores');
      for (const member of change.party.members) afflict(change, cloud, member, 'poison', level);
    },
  },
  split: { dies: (change, bearer, level) => divide(change, bearer, level) },
};

// A list is faster than a table by name, and each status is asked several times a round.
const BY_RANK = STATUS_NAMES.map((status) => REACTIONS[status]);

/** Lets each status of a combatant act on what has just happened. */
export function react(
  change: CampaignChange,
  bearer: Body,
  moment: Exclude<keyof Reactions, 'retaliate' | 'dies'>,
): void {
  for (const { rank, level } of bearer.statuses.list) BY_RANK[rank]?.[moment]?.(change, bearer, level);
}

function gaining(status: 'might' | 'fury'): Reaction {
  return (change, { who }, level) => {
    const bearer = bodyOf(change, who);
    if (bearer) afflict(change, who, bearer, status, level);
  };
}
