import type { Bonus, Boost, Content, Relic, Trigger, TriggeredRelic } from '../../campaign/model/content';
import { keepsFirstWording } from '../../campaign/model/features';
import { type Aim, type Effect, scaled } from '../../campaign/model/moves';
import { counted, listed } from '../words';
import { AIM_WORDS, describeEffect, describeMove } from './effects';

interface TriggerWords {
  readonly when: string;
  /** What the trigger's size counts, if it has one. */
  readonly each?: string;
  /** Who had a part in the trigger, by the aim that reaches them. */
  readonly whom?: Partial<Record<Aim, string>>;
}

const STRUCK = { self: 'that member', foe: 'the attacker' };

export const TRIGGER_WORDS: Readonly<Record<Trigger, TriggerWords>> = {
  fight: { when: 'When a fight starts' },
  round: { when: 'Each round' },
  attack: { when: 'With each plain attack', whom: { self: 'the attacker', foe: 'its target' } },
  kill: { when: 'When a monster dies' },
  deathsDoor: { when: "When a member reaches death's door" },
  victory: { when: 'After each fight won' },
  skill: { when: 'After a skill', each: 'focus spent' },
  brace: { when: 'When a member braces', whom: { self: 'that member' } },
  spent: { when: 'When a skill takes the last focus', whom: { self: 'its user' } },
  overflow: { when: 'When focus overflows', each: 'focus lost' },
  overkill: { when: 'When a monster dies', each: 'point of overkill' },
  poisonedKill: { when: 'When a poisoned monster dies', each: 'poison it had' },
  hindered: { when: 'When a monster is stunned or made weak', whom: { foe: 'that monster' } },
  hurt: { when: 'When a blow wounds a member', whom: STRUCK },
  blocked: { when: 'When a member blocks', each: 'damage blocked', whom: STRUCK },
  blockLeft: { when: 'When a round starts', each: 'block left over', whom: { self: 'every member' } },
  healed: {
    when: 'When a member is healed in a fight',
    each: 'health healed',
    whom: { self: 'that member' },
  },
};

function more(amount: number, unit: string = ''): string {
  return `${Math.abs(amount)}${unit} ${amount < 0 ? 'less' : 'more'}`;
}

const BONUS_WORDS: Readonly<Record<Bonus, (amount: number) => string>> = {
  attack: (amount) => `Plain attacks deal ${more(amount)}.`,
  skill: (amount) => `Each blow of a skill deals ${more(amount)}.`,
  heal: (amount) => `Skills heal ${more(amount)}.`,
  block: (amount) => `Brace and skills give ${more(amount)} block.`,
  poison: (amount) => `Skills give ${more(amount)} poison.`,
  haste: (amount) => `Skills are ready ${counted(amount, 'round')} sooner, but never twice in a row.`,
  greed: (amount) => `Fights and chests give ${more(amount, '%')} treasure.`,
  health: (amount) => `Every member ${amount < 0 ? 'loses' : 'gains'} ${Math.abs(amount)} full health.`,
  focus: (amount) => `The party holds ${more(amount)} focus.`,
  thrift: (cost) => `Skills that cost ${cost} or more cost 1 less.`,
  blood: (health) => `Missing focus can be paid in health, ${health} for each.`,
  twin: (percent) => `Plain attacks strike twice, at ${percent}%.`,
  sweep: (percent) => `Plain attacks strike all foes, at ${percent}%, and relics count one attack for each.`,
  reach: () => 'Plain attacks are ranged, and ignore armor.',
  lingering: () => 'Poison on monsters never wears off.',
  torches: (amount) =>
    `Each floor has ${counted(Math.abs(amount), 'torch')} ${amount < 0 ? 'fewer' : 'more, this one too'}.`,
  choices: (amount) => `Rewards, lessons and shops offer ${more(amount).replace('less', 'fewer')}.`,
  prices: (amount) => `New shops charge ${more(amount, '%')}.`,
  study: (amount) => `Each lesson gives ${more(amount)} power.`,
  rest: (amount) => `Beating a boss heals ${more(amount, '% of full health')}.`,
  scar: (amount) => `Death's door costs ${more(amount)} full health.`,
  toughness: (amount) => `Monsters have ${more(amount, '%')} health.`,
  ferocity: (amount) => `Monsters have ${more(amount, '%')} power.`,
  twisted: () => 'Bosses have a twist, as elites do.',
};

export function describeBoost({ bonus, amount }: Boost): string {
  return BONUS_WORDS[bonus](amount);
}

export function describeRelic(content: Content, relic: Relic): string {
  const gift = 'bonus' in relic ? describeBoost(relic) : describeTriggered(content, relic);
  const { perk, drawback } = relic;
  return [gift, perk && describeBoost(perk), drawback && `But: ${describeBoost(drawback)}`]
    .filter(Boolean)
    .join(' ');
}

function describeTriggered(content: Content, { on, aim, effects: written }: TriggeredRelic): string {
  const { when, each = 'floor reached', whom } = TRIGGER_WORDS[on];
  const rate = written.find(({ perPower }) => perPower)?.perPower;
  const unit = Math.ceil(1 / (rate ?? 1));
  const effects = scaled(written, unit);
  if (keepsFirstWording(content)) return `${when}, ${describeMove(content, { aim, effects })}.`;
  const what = listed(
    effects.map((effect) => describeRelicEffect(content, effect, aim, whom?.[aim] ?? AIM_WORDS[aim])),
  );
  const scale = rate ? ` for each ${unit > 1 ? `${unit} ` : ''}${each}` : '';
  const pierces = effects.some((effect) => effect.do === 'damage' && effect.pierce);
  return `${when}, ${what}${scale}${pierces ? ', ignoring armor' : ''}.`;
}

function describeRelicEffect(content: Content, effect: Effect, aim: Aim, whom: string): string {
  if (effect.do === 'damage') return `deal ${effect.amount} to ${whom}`;
  if (effect.do === 'heal') return `heal ${whom} by ${effect.amount}`;
  if (effect.do === 'focus') return `${effect.amount < 0 ? 'lose' : 'gain'} ${Math.abs(effect.amount)} focus`;
  return `give ${whom} ${describeEffect(content, effect, aim)}`;
}
