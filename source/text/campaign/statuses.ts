import type { Body } from '../../campaign/bodies';
import type { Effect } from '../../campaign/effects';
import { EXPOSED_FACTOR, MOB, REVIVAL_MIGHT, type Status } from '../../campaign/statuses';
import { capitalised, counted } from '../words';

const MEANINGS: Readonly<Record<Status, (level: number) => string>> = {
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
  veil: (level) => `The next ${level === 1 ? 'blow on it deals' : `${level} blows on it deal`} only 1.`,
  echo: (level) =>
    `The damage of its next ${level === 1 ? 'attack or damaging skill' : `${level} attacks or damaging skills`} comes twice.`,
  shell: (level) => `No blow on it deals more than ${level}.`,
  volatile: (level) => `When it dies, every other monster loses ${level} health.`,
  split: (level) => `When it dies, two small ones with ${level} health take its place.`,
  spores: (level) => `When it dies, every member gets poison ${level}.`,
  spite: (level) => `Gains ${level} fury whenever a member uses a skill.`,
  zeal: (level) => `Gains ${level} might each round.`,
  vengeance: (level) => `Gains ${level} might whenever another monster dies.`,
  defiance: (level) => `Gains ${level} might whenever it is made weak.`,
  boss: () => 'There is no fleeing from it, and a stun only makes it weak.',
};

const FLAGS: readonly Status[] = ['guard', 'boss'];

export function statusTag(status: Status, level: number): string {
  return FLAGS.includes(status) ? status : `${status} ${level}${status === 'charm' ? '%' : ''}`;
}

export function statusTags({ statuses }: Body): string[] {
  return statuses.list.map(({ status, level }) => statusTag(status, level));
}

export function defineStatus(status: Status, level: number): string {
  return `${capitalised(statusTag(status, level))}: ${MEANINGS[status](level)}`;
}

/** What the statuses among some effects mean. */
export function defineStatuses(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) =>
    effect.do === 'status' ? defineStatus(effect.status, effect.amount) : [],
  );
}
