import { entryOf } from '../../campaign/catalogue';
import type { Content, Skill } from '../../campaign/content';
import { type Aim, type Damage, type Effect, type Move, STONE_TURNS } from '../../campaign/effects';
import { scaled } from '../../campaign/scaling';
import { STATUS_NAMES, STATUSES } from '../../campaign/statuses';
import { listed } from '../words';
import { statusTag } from './statuses';

export const AIM_WORDS: Readonly<Record<Aim, string>> = {
  foe: 'one foe',
  foes: 'all foes',
  ally: 'one ally',
  allies: 'all allies',
  weakest: 'the most hurt ally',
  frailest: 'the foe with least health',
  self: 'self',
};

const PLUS_WORDS = { block: 'own block', wounds: 'own missing health', poison: "the target's poison" };

/** A campaign without editions is never changed, down to its plain lines. */
export function isFixed({ edition }: Content): boolean {
  return edition === undefined;
}

function describeDamage(damage: Damage): string {
  const { amount, times, ranged, pierce, drain, finisher, exploit, plus, refund } = damage;
  const manners = [
    ranged && 'ranged',
    pierce && 'ignores armor',
    drain && 'heals as much',
    finisher && 'doubled at half health or less',
    exploit && 'doubled if poisoned, weak, exposed or stunned',
    plus && `plus ${PLUS_WORDS[plus]}`,
    refund && `a kill earns ${refund} focus`,
  ].filter(Boolean);
  return `${times ? `${times} x ` : ''}${amount} damage${manners.length > 0 ? ` (${manners.join(', ')})` : ''}`;
}

export function describeEffect(content: Content, effect: Effect, aim: Aim): string {
  switch (effect.do) {
    case 'damage':
      return describeDamage(effect);
    case 'heal':
      return `heal ${effect.amount}`;
    case 'status': {
      const tag = statusTag(effect.status, effect.amount);
      return effect.onSelf && aim !== 'self' ? `${isFixed(content) ? 'itself' : 'gains'} ${tag}` : tag;
    }
    case 'cure':
      return 'cure';
    case 'strip':
      return `strip ${listed(STATUS_NAMES.filter((status) => STATUSES[status].isBoon))}`;
    case 'focus':
      return focusTag(effect.amount);
    case 'bleed':
      return `pay ${effect.amount} health`;
    case 'glare':
      return `without block, to death's door and stun ${STONE_TURNS}`;
    case 'summon':
      return `summon a ${entryOf(content.monsters, effect.monster)?.name ?? effect.monster}`;
  }
}

/** What a move does, and at whom it is aimed. Focus belongs to nobody, and so has no aim. */
function partsOf(content: Content, { aim, effects }: Move): { whom: string | undefined; what: string } {
  return {
    whom: effects.every((effect) => effect.do === 'focus') ? undefined : AIM_WORDS[aim],
    what: effects.map((effect) => describeEffect(content, effect, aim)).join(', '),
  };
}

export function describeMove(content: Content, move: Move): string {
  const { whom, what } = partsOf(content, move);
  return whom ? `${whom}: ${what}` : what;
}

/** Only a move that is aimed at others says at whom. */
export function describeBriefly(content: Content, move: Move): string {
  return move.aim === 'self' ? partsOf(content, move).what : describeMove(content, move);
}

/** "Snipe, one foe: 9 damage", or "Brace: block 4". */
export function describeNamed(content: Content, move: Move & { readonly name: string }): string {
  const { whom, what } = partsOf(content, move);
  return whom && move.aim !== 'self' ? `${move.name}, ${whom}: ${what}` : `${move.name}: ${what}`;
}

/** A skill as the content gives it, for a member of this power. */
export function describeSkill(content: Content, { name, aim, effects }: Skill, power: number): string {
  return `${name}, ${describeMove(content, { aim, effects: scaled(effects, power) })}`;
}

export function focusTag(amount: number): string {
  return `focus ${amount > 0 ? '+' : ''}${amount}`;
}

/** What limits a skill's use, as a sentence with a space before it; nothing if it is always at hand. */
export function describeLimit({ cost, cooldown }: Skill, wait: number = 0): string {
  if (cost !== undefined) return cost > 0 ? ` Costs ${cost} focus.` : ' Costs no focus.';
  return cooldown > 1 ? ` Every ${cooldown} rounds${wait > 0 ? `; ready in ${wait}` : ''}.` : '';
}
