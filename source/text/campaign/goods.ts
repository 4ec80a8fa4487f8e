import type { Bonus, Content, Service, Trigger } from '../../campaign/content';
import { goodsOf } from '../../campaign/offers';
import type { CampaignState } from '../../campaign/state';
import { countEach } from '../../core/lists';
import { counted } from '../words';
import { describeMove } from './effects';

const TRIGGER_WORDS: Readonly<Record<Trigger, string>> = {
  fight: 'When a fight starts',
  round: 'Each round',
  attack: 'With each plain attack',
  kill: 'When a monster dies',
  deathsDoor: "When a member reaches death's door",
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

const SERVICE_WORDS: Readonly<Record<Service['does'], (amount: number) => string>> = {
  heal: (percent) => `Everyone heals ${percent}% of full health.`,
  grow: BONUS_WORDS.health,
  raise: (percent) => `The last to fall returns with ${percent}% health, and acts last.`,
};

/** What a relic or a service does. */
export function describeGoods(content: Content, id: string): string {
  const goods = goodsOf(content, id);
  if ('does' in goods) return SERVICE_WORDS[goods.does](goods.amount);
  if ('bonus' in goods) return BONUS_WORDS[goods.bonus](goods.amount);
  return `${TRIGGER_WORDS[goods.on]}, ${describeMove(content, goods)}.`;
}

/** Each relic that is held, once, with the number of its copies. */
export function heldRelics({ content, relics }: CampaignState): { name: string; about: string }[] {
  return [...countEach(relics)].map(([id, copies]) => ({
    name: goodsOf(content, id).name + (copies > 1 ? ` x${copies}` : ''),
    about: describeGoods(content, id),
  }));
}
