import type { Combatant } from '../../dungeon/combatant';
import { type Aim, type Damage, type Effect, type Move, type Status, STATUSES } from '../../dungeon/moves';
import { KIND_BY_ID, RELIC_BY_ID } from '../../rulesets/descent/catalogue';
import {
  EXPOSED_FACTOR,
  MOB,
  RESTORES,
  REVIVAL_MIGHT,
  STONE_TURNS,
  TRAINING_HEALTH,
} from '../../rulesets/descent/content/numbers';
import type { Bonus, Trigger } from '../../rulesets/descent/content/relics';
import { SERVICES } from '../../rulesets/descent/offers';
import { capitalised, counted } from '../words';

export const STATUS_MEANINGS: Readonly<Record<Status, (level: number) => string>> = {
  block: (level) => `Stops the next ${level} damage, until its side's next turn.`,
  guard: () => 'Draws every move that is meant for one member this round.',
  stun: (level) => `Loses ${counted(level, 'turn')}.`,
  poison: (level) => `Loses ${level} health this round, and 1 less each round after. Can't be healed.`,
  weak: (level) => `Deals half damage for ${counted(level, 'turn')}.`,
  exposed: (level) =>
    `Takes ${(EXPOSED_FACTOR - 1) * 100}% more damage, and can't charm, for ${counted(level, 'round')}.`,
  might: (level) => `Each blow deals ${level} more, for the whole fight.`,
  fury: (level) => `Each blow of its next move deals ${level} more.`,
  armor: (level) => `Each blow on it deals ${level} less, but at least 1.`,
  thorns: (level) => `Deals ${level} to whoever strikes it, unless from range.`,
  charm: (level) => `${level}% of attacks on it miss, unless they are ranged or it is exposed or stunned.`,
  regrowth: (level) => `Heals ${level} each round, unless poisoned.`,
  rage: (level) => `Gains ${level} fury from each blow that a member lands on it.`,
  revive: (level) =>
    `Gets up once with ${level} health and ${REVIVAL_MIGHT} might; with half if it fell poisoned, weak or exposed.`,
  mob: (level) =>
    `${level} still stand: each blow comes ${counted(level, 'time')}, and armor is ${level * MOB.armorEach}.`,
  boss: () => 'There is no fleeing from it, and a stun only makes it weak.',
};

const AIM_WORDS: Readonly<Record<Aim, string>> = {
  foe: 'one foe',
  foes: 'all foes',
  ally: 'one ally',
  allies: 'all allies',
  weakest: 'the most hurt ally',
  self: 'self',
};

const TRIGGER_WORDS: Readonly<Record<Trigger, string>> = {
  fight: 'When a fight starts',
  round: 'Each round',
  attack: 'With each plain attack',
  kill: 'When a monster dies',
  doorstep: "When a member reaches death's door",
  victory: 'After each fight won',
};

const BONUS_WORDS: Readonly<Record<Bonus, (amount: number) => string>> = {
  attack: (amount) => `Plain attacks deal ${amount} more.`,
  skill: (amount) => `Each blow of a skill deals ${amount} more.`,
  heal: (amount) => `Skills heal ${amount} more.`,
  block: (amount) => `Brace and skills give ${amount} more block.`,
  poison: (amount) => `Skills give ${amount} more poison.`,
  haste: (amount) => `Skills are ready ${counted(amount, 'round')} sooner, but never twice in a row.`,
  greed: (amount) => `Fights and chests give ${amount}% more treasure.`,
  health: (amount) => `Every member gains ${amount} full health.`,
};

const SERVICE_WORDS: Readonly<Record<string, string>> = {
  rest: `Everyone heals ${RESTORES.rest}% of full health.`,
  tonic: `Everyone heals ${RESTORES.tonic}% of full health.`,
  train: `Every member gains ${TRAINING_HEALTH} full health.`,
  raise: `The last to fall returns with ${RESTORES.raise}% health, and acts last.`,
};

const FLAGS: readonly Status[] = ['guard', 'boss'];

export function statusTag(status: Status, level: number): string {
  return FLAGS.includes(status) ? status : `${status} ${level}${status === 'charm' ? '%' : ''}`;
}

export function statusesOf(combatant: Combatant): [Status, number][] {
  return STATUSES.filter((status) => combatant.level(status) > 0).map((status) => [
    status,
    combatant.level(status),
  ]);
}

export function statusTags(combatant: Combatant): string {
  return statusesOf(combatant)
    .map(([status, level]) => statusTag(status, level))
    .join(', ');
}

function describeDamage({ amount, times, ranged, pierce, drain, finisher }: Damage): string {
  const manners = [
    ranged && 'ranged',
    pierce && 'ignores armor',
    drain && 'heals as much',
    finisher && 'doubled at half health or less',
  ].filter(Boolean);
  return `${times ? `${times} x ` : ''}${amount} damage${manners.length > 0 ? ` (${manners.join(', ')})` : ''}`;
}

export function describeEffect(effect: Effect, aim: Aim): string {
  switch (effect.do) {
    case 'damage':
      return describeDamage(effect);
    case 'heal':
      return `heal ${effect.amount}`;
    case 'status':
      return `${effect.onSelf && aim !== 'self' ? 'itself ' : ''}${statusTag(effect.status, effect.amount)}`;
    case 'cure':
      return 'cure';
    case 'glare':
      return `without block, to death's door and stun ${STONE_TURNS}`;
    case 'summon':
      return `summon a ${KIND_BY_ID.get(effect.monster)?.name ?? effect.monster}`;
  }
}

export function describeMove({ aim, effects }: Pick<Move, 'aim' | 'effects'>): string {
  return `${AIM_WORDS[aim]}: ${effects.map((effect) => describeEffect(effect, aim)).join(', ')}`;
}

/** A relic's or a service's name. An id that this release does not know stands for itself. */
export function goodsName(id: string): string {
  return (RELIC_BY_ID.get(id) ?? SERVICES.get(id))?.name ?? capitalised(id);
}

export function describeGoods(id: string): string {
  const relic = RELIC_BY_ID.get(id);
  if (!relic) return SERVICES.has(id) ? (SERVICE_WORDS[id] ?? '') : '';
  return 'bonus' in relic
    ? BONUS_WORDS[relic.bonus](relic.amount)
    : `${TRIGGER_WORDS[relic.on]}, ${describeMove(relic)}.`;
}
