// What an offer is worth by the numbers that it shows, in points of damage in a fight.

import {
  type Bonus,
  entryOf,
  lookUp,
  type Offer,
  type Outcome,
  type Relic,
  type Skill,
  type Trigger,
} from '../../campaign/model/content';
import { type Aim, type Damage, type Effect, type Move, scaled } from '../../campaign/model/moves';
import { boostsOf } from '../../campaign/model/relics';
import { knownSkills, type Lesson, skillAtPower } from '../../campaign/model/skills';
import { type CampaignState, isLastFloor, isSealed } from '../../campaign/model/state';
import type { Status } from '../../campaign/model/statuses';
import { goodsOf } from '../../campaign/rewards/goods';
import { lastOf, sum } from '../../core/lists';
import { fullHealthOf, healthOf, powerOf } from '../../dungeon/combatant';
import { FOCUS_DAMAGE } from './appraise';

/** The worth of a usual relic, of a usual lesson and of a coin. */
export const RELIC = 18;
const LESSON = 13;
const COIN = 0.12;

const TARGETS: Readonly<Record<Aim, number>> = {
  foe: 1,
  ally: 1,
  self: 1,
  weakest: 1.2,
  frailest: 1,
  foes: 2,
  allies: 2.5,
};

/** Focus that comes on top of a turn is worth more than the attack that would have earned it. */
const FOCUS_GAIN = 1.1;

/** For each level: so much, and so much more for each point of the party's usual power. */
// prettier-ignore
const STATUS_WORTH: Partial<Record<Status, readonly [number, number]>> = {
  block: [1.2, 0], poison: [2.4, 0], might: [3.5, 0], armor: [3, 0], thorns: [1.6, 0], volatile: [0.6, 0],
  stun: [0, 2], weak: [0, 1.2], exposed: [0, 1], echo: [0, 0.9], veil: [8, 1.5], guard: [0, 0.6],
};

/** How often each trigger comes in a fight, and how large it is, in the party's usual power. */
// prettier-ignore
const TRIGGER_ODDS: Readonly<Record<Trigger, readonly [times: number, size?: number]>> = {
  fight: [1.15], round: [3.5], attack: [4.5], kill: [1.4], deathsDoor: [1], victory: [0.7], skill: [4.5, 0.2],
  brace: [1.4], spent: [2.6], overflow: [1.4, 0.1], overkill: [1.4, 0.7], poisonedKill: [1.2, 0.6], hindered: [1.6],
  hurt: [4], blocked: [2, 1], blockLeft: [3, 0.7], healed: [1.2, 1],
};

/** For each point of the bonus, in a fight. */
// prettier-ignore
const BONUS_WORTH: Readonly<Record<Bonus, number>> = {
  attack: 8, skill: 5, heal: 2.5, block: 4, poison: 6, haste: 0, greed: 0.25, health: 3, focus: 1.5, thrift: 16,
  blood: 4.7, twin: 0.3, sweep: 0.25, reach: 8, lingering: 8, torches: 18, choices: 7, prices: -0.55, study: 18,
  rest: 0.3, scar: -0.5, toughness: -2, ferocity: -2, twisted: -10,
};

/** The bonuses that pay off over the rest of the run, and so are worth less with every floor. */
const INVESTMENTS: readonly Bonus[] = ['greed', 'torches', 'choices', 'prices', 'study'];

/** What a relic feeds on. */
// prettier-ignore
const FUEL: Partial<Record<Bonus | Trigger, readonly string[]>> = {
  heal: ['heal'], healed: ['heal'], poison: ['poison'], lingering: ['poison'], poisonedKill: ['poison'],
  block: ['block'], blocked: ['block'], blockLeft: ['block'], hindered: ['weak', 'stun'],
};

export function fitnessOf({ party }: CampaignState): number {
  return healthOf(party) / fullHealthOf(party);
}

function usualPower({ party }: CampaignState): number {
  return powerOf(party) / party.size;
}

function worthOfRelic(view: CampaignState, relic: Relic): number {
  const floorsLeft = view.content.floors.length - 1 - view.depth;
  // A relic is kept for the rest of the run, over which the party grows.
  const power = usualPower(view) + floorsLeft / 3;
  const future = (1.5 * floorsLeft) / Math.max(1, view.content.floors.length - 1);
  const boosts = sum(
    boostsOf(relic),
    ({ bonus, amount }) =>
      BONUS_WORTH[bonus] * amount * fuelFor(view, bonus) * (INVESTMENTS.includes(bonus) ? future : 1),
  );
  if ('bonus' in relic) return boosts;
  const [times, size] = TRIGGER_ODDS[relic.on];
  const usualFloor = 1.5 + view.depth / 3;
  const move = { aim: relic.aim, effects: scaled(relic.effects, size ? size * power : usualFloor) };
  const isRemedy = relic.on === 'deathsDoor' || relic.effects.some((effect) => effect.do === 'heal');
  const need = isRemedy ? 0.7 + 1.5 * (1 - fitnessOf(view)) : 1;
  return boosts + times * need * fuelFor(view, relic.on) * worthOfMove(move, power);
}

/** A mastery by what it adds. A new skill shares its turns with the old ones, and counts in part. */
function worthOfLesson(view: CampaignState, { skill, replaces }: Lesson): number {
  const power = usualPower(view);
  const surplus = (written: Skill): number => {
    const ready = skillAtPower(view, written, Math.round(power));
    return worthOfMove(ready, power) - power * (1 + FOCUS_DAMAGE * (1 + (ready.cost ?? 0)));
  };
  return replaces ? surplus(skill) - surplus(replaces) : (power + surplus(skill)) * 0.7;
}

/** About 1 for a party with two skills that feed it. */
function fuelFor(view: CampaignState, use: Bonus | Trigger): number {
  const fuel = FUEL[use];
  if (!fuel) return 1;
  const effects = view.party.members
    .flatMap(({ kind }) => knownSkills(view, kind))
    .flatMap((skill) => skill.effects);
  const feeding = effects.filter((effect) =>
    fuel.includes(effect.do === 'status' ? effect.status : effect.do),
  );
  return 0.3 + 0.35 * feeding.length;
}

function worthOfMove({ aim, effects }: Move, power: number): number {
  return sum(effects, (effect) => {
    if (effect.do === 'focus') return effect.amount * FOCUS_GAIN * power;
    if (effect.do === 'bleed') return -effect.amount;
    return TARGETS[aim] * worthOfEffect(effect, power);
  });
}

function worthOfEffect(effect: Effect, power: number): number {
  if (effect.do === 'damage') return worthOfDamage(effect, power);
  if (effect.do === 'heal') return 2 + 2.6 * effect.amount;
  if (effect.do !== 'status') return 0.3 * power;
  const [flat, perPower] = STATUS_WORTH[effect.status] ?? [0, 0];
  return effect.amount * (flat + perPower * power);
}

function worthOfDamage(
  { amount, times = 1, finisher, exploit, drain, plus, refund = 0 }: Damage,
  power: number,
): number {
  const factor = (finisher ? 1.5 : 1) * (exploit ? 1.5 : 1) * (drain ? 1.8 : 1);
  return (amount + (plus ? 0.8 * power : 0)) * times * factor + 0.4 * refund * FOCUS_DAMAGE * power;
}

/** Whether a relic on offer pays off outside fights, where no trial fight can show it. */
export function isInvestment({ content }: CampaignState, { id }: Offer): boolean {
  const relic = entryOf(content.relics, id);
  if (!relic) return false;
  return (
    ('on' in relic && relic.on === 'victory') ||
    boostsOf(relic).some(({ bonus }) => INVESTMENTS.includes(bonus))
  );
}

/** An offer's worth is above 0 if it is better than leaving. */
export function worthOfOffer(
  view: CampaignState,
  { id, price }: Offer,
  worthOfOne = (outcome: Outcome): number => worthOfOutcome(view, outcome),
): number {
  const goods = goodsOf(view.content, id);
  const cost = price * coinOf(view);
  if ('outcomes' in goods)
    return sum(goods.outcomes, (each) => (worthOfOne(each) * (each.chance ?? 100)) / 100) - cost;
  return ('pupil' in goods ? LESSON + worthOfLesson(view, goods) : worthOfRelic(view, goods)) - cost;
}

/** On the last floor there is nothing to save for. */
export function coinOf(view: CampaignState): number {
  return isLastFloor(view) ? COIN / 10 : COIN;
}

export function worthOfOutcome(view: CampaignState, { does, amount }: Outcome): number {
  const missing = 100 * (1 - fitnessOf(view));
  const { content, relics, fallen } = view;
  switch (does) {
    case 'heal':
      return 0.7 * Math.min(amount, missing) - 3;
    case 'hurt':
      return -amount * (0.3 + missing / 100);
    case 'grow':
      return 3 * amount;
    case 'power':
      return 30 * amount;
    case 'raise':
      return fallen.length > 0 ? 60 : -100;
    case 'treasure':
      return amount * coinOf(view);
    case 'torches':
      return isSealed(view) ? 7 * amount : 0;
    case 'focus':
      return amount / 3;
    case 'relic':
      return 0.8 * RELIC;
    case 'reward':
      return 1.2 * RELIC;
    case 'forfeit':
      return -worthOfRelic(view, lookUp(content.relics, lastOf(relics)));
    case 'lesson':
      return LESSON;
  }
}
