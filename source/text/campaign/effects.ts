import { STONE_TURNS } from '../../campaign/fight/effects';
import type { Body } from '../../campaign/model/bodies';
import { type Content, entryOf, type MonsterKind, type Skill } from '../../campaign/model/content';
import { hasRoutes, keepsFirstWording } from '../../campaign/model/features';
import { type Aim, type Damage, type Effect, type Move, scaled } from '../../campaign/model/moves';
import {
  EXPOSED_FACTOR,
  MOB,
  REVIVAL_MIGHT,
  type Status,
  STATUS_NAMES,
  STATUSES,
} from '../../campaign/model/statuses';
import { capitalised, counted, listed } from '../words';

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

const AFFLICTIONS = STATUS_NAMES.filter((status) => STATUSES[status].isAffliction);
const BOONS = STATUS_NAMES.filter((status) => STATUSES[status].isBoon);

/** A status that a move gives to whoever makes it. The released "gains" is easily taken for the target's. */
export function onSelf(content: Content, tag: string): string {
  return hasRoutes(content) ? `${tag} on self` : `gains ${tag}`;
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
      if (!effect.onSelf || aim === 'self') return tag;
      return keepsFirstWording(content) ? `itself ${tag}` : onSelf(content, tag);
    }
    case 'cure':
      return 'cure';
    case 'strip':
      // Editions without routes keep their released words.
      return `strip ${listed(BOONS.map((status) => statusName(status, !hasRoutes(content))))}`;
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
    what: effects.map((effect) => describeEffect(content, effect, aim)).join(', ') || 'nothing',
  };
}

export function describeMove(content: Content, move: Move): string {
  const { whom, what } = partsOf(content, move);
  return whom ? `${whom}: ${what}` : what;
}

/** A move without its name. Only one that is aimed at others says at whom. */
export function describeBriefly(content: Content, move: Move): string {
  return move.aim === 'self' ? partsOf(content, move).what : describeMove(content, move);
}

/** "Snipe, one foe: 9 damage", or "Brace: block 4". */
export function describeNamed(content: Content, move: Move & { readonly name: string }): string {
  const { whom, what } = partsOf(content, move);
  return whom && move.aim !== 'self' ? `${move.name}, ${whom}: ${what}` : `${move.name}: ${what}`;
}

/** A skill with what limits its use: "Snipe, one foe: 9 damage. Costs 2 focus." */
export function describeSkill(content: Content, skill: Skill, power: number): string {
  return `${describeNamed(content, { ...skill, effects: scaled(skill.effects, power) })}.${describeLimit(skill)}`;
}

export function focusTag(amount: number): string {
  return `focus ${amount > 0 ? '+' : ''}${amount}`;
}

/** What limits a skill's use, as a sentence with a space before it; nothing if it is always at hand. */
export function describeLimit({ cost, cooldown }: Skill, wait: number = 0): string {
  if (cost !== undefined) return cost > 0 ? ` Costs ${cost} focus.` : ' Costs no focus.';
  return cooldown > 1 ? ` Every ${cooldown} rounds${wait > 0 ? `; ready in ${wait}` : ''}.` : '';
}

const MEANINGS: Readonly<Record<Status, (level: number) => string>> = {
  block: (level) => `Soaks up the next ${level} damage, and lasts one round.`,
  guard: () => 'Draws every move that is meant for one member this round.',
  stun: (level) => `Loses ${counted(level, 'turn')}.`,
  poison: (level) =>
    `Loses ${level} health this round, and 1 less each round after. No healing works while it lasts.`,
  weak: (level) => `Deals half damage for ${counted(level, 'turn')}.`,
  exposed: (level) =>
    `Takes ${(EXPOSED_FACTOR - 1) * 100}% more damage, and can't dodge, for ${counted(level, 'round')}.`,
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

/** What a pipe was promised, where a person now has plainer words. */
const RELEASED_MEANINGS: Partial<typeof MEANINGS> = {
  block: (level) => `Stops the next ${level} damage, until its side's next turn.`,
  poison: (level) => `Loses ${level} health this round, and 1 less each round after. Can't be healed.`,
  exposed: (level) => MEANINGS.exposed(level).replace('dodge', 'charm'),
};

/** Files, JSON and pipes spell dodge as `charm`. */
export function statusName(status: Status, isPiped: boolean = false): string {
  return status === 'charm' && !isPiped ? 'dodge' : status;
}

/** How to meet a monster, with its own trait called by the name that stands under it. */
export function answerTo({ answer, traits }: MonsterKind, isPiped?: boolean): string {
  return traits?.charm ? answer.replaceAll(/\bcharm\b/g, statusName('charm', isPiped)) : answer;
}

export function meaningOf(status: Status, level: number, isPiped?: boolean): string {
  return ((isPiped && RELEASED_MEANINGS[status]) || MEANINGS[status])(level);
}

const FLAGS: readonly Status[] = ['guard', 'boss'];

export function statusTag(status: Status, level: number, isPiped?: boolean): string {
  if (FLAGS.includes(status)) return status;
  return `${statusName(status, isPiped)} ${level}${status === 'charm' ? '%' : ''}`;
}

export function statusTags({ statuses }: Body, isPiped?: boolean): string[] {
  return statuses.list.map(({ status, level }) => statusTag(status, level, isPiped));
}

export function defineStatus(status: Status, level: number, isPiped?: boolean): string {
  return `${capitalised(statusTag(status, level, isPiped))}: ${meaningOf(status, level, isPiped)}`;
}

/** What the statuses among some effects mean, and what a cure does. */
export function defineStatuses(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'cure') return `Cure: Ends ${listed(AFFLICTIONS)}.`;
    return effect.do === 'status' ? defineStatus(effect.status, effect.amount) : [];
  });
}
