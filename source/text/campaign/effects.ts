import { entryOf } from '../../campaign/catalogue';
import type { Content, Skill } from '../../campaign/content';
import { type Aim, type Damage, type Effect, type Move, STONE_TURNS } from '../../campaign/effects';
import { scaled } from '../../campaign/scaling';
import { statusTag } from './statuses';

const AIM_WORDS: Readonly<Record<Aim, string>> = {
  foe: 'one foe',
  foes: 'all foes',
  ally: 'one ally',
  allies: 'all allies',
  weakest: 'the most hurt ally',
  self: 'self',
};

function describeDamage({ amount, times, ranged, pierce, drain, finisher }: Damage): string {
  const manners = [
    ranged && 'ranged',
    pierce && 'ignores armor',
    drain && 'heals as much',
    finisher && 'doubled at half health or less',
  ].filter(Boolean);
  return `${times ? `${times} x ` : ''}${amount} damage${manners.length > 0 ? ` (${manners.join(', ')})` : ''}`;
}

export function describeEffect(content: Content, effect: Effect, aim: Aim): string {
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
      return `summon a ${entryOf(content.monsters, effect.monster)?.name ?? effect.monster}`;
  }
}

export function describeMove(content: Content, { aim, effects }: Move): string {
  return `${AIM_WORDS[aim]}: ${effects.map((effect) => describeEffect(content, effect, aim)).join(', ')}`;
}

/** A skill as the content gives it, for a member of this power. */
export function describeSkill(content: Content, { name, aim, effects }: Skill, power: number): string {
  return `${name}, ${describeMove(content, { aim, effects: scaled(effects, power) })}`;
}
