// Short ways to write the campaigns' tables. What comes of them is plain data.

import type { Bonus, MonsterMove, Relic, Skill, Trigger } from '../../campaign/model/content';
import type { Aim, Damage, Scaling } from '../../campaign/model/moves';
import type { Status } from '../../campaign/model/statuses';

type Manner = Omit<Damage, 'do' | 'amount'>;

export const RANGED: Manner = { ranged: true };
export const MAGIC: Manner = { ranged: true, pierce: true };
export const CURE: Scaling = { do: 'cure' };

/**
 * The amounts of `hit`, `heal`, `bleed` and `give` grow with their user's power. In a relic they grow with whatever set
 * it off, or else with the floor.
 */
export function hit(perPower: number, manner?: Manner): Damage & Scaling {
  return { do: 'damage', amount: 0, perPower, ...manner };
}

export function heal(perPower: number): Scaling {
  return { do: 'heal', amount: 0, perPower };
}

export function bleed(perPower: number): Scaling {
  return { do: 'bleed', amount: 0, perPower };
}

export function give(status: Status, perPower: number): Scaling {
  return { do: 'status', status, amount: 0, perPower };
}

/** A status whose level never grows. */
export function fixed(status: Status, amount: number = 1): Scaling {
  return { do: 'status', status, amount };
}

export function own(effect: Scaling): Scaling {
  return effect.do === 'status' ? { ...effect, onSelf: true } : effect;
}

export function focus(amount: number): Scaling {
  return { do: 'focus', amount };
}

export function idOf(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function skill(
  name: string,
  cost: number,
  aim: Aim,
  effects: Scaling[],
  mastery: Skill['mastery'],
): Skill {
  return { verb: idOf(name), name, aim, cooldown: 1, cost, effects, mastery };
}

export function move(
  name: string,
  aim: Aim | 'weakest foe' | 'strongest foe',
  ...effects: Scaling[]
): MonsterMove {
  if (aim !== 'weakest foe' && aim !== 'strongest foe') return { name, aim, effects };
  return { name, aim: 'foe', prey: aim === 'weakest foe' ? 'weakest' : 'strongest', effects };
}

/** A relic that is in force for as long as it is held. */
export function rule(name: string, bonus: Bonus, amount: number): Relic {
  return { id: idOf(name), name, bonus, amount };
}

/** A relic that answers a trigger. */
export function when(name: string, on: Trigger, aim: Aim, ...effects: Scaling[]): Relic {
  return { id: idOf(name), name, on, aim, effects };
}

export function and(relic: Relic, bonus: Bonus, amount: number): Relic {
  return { ...relic, perk: { bonus, amount } };
}

export function but(relic: Relic, bonus: Bonus, amount: number): Relic {
  return { ...relic, drawback: { bonus, amount } };
}
