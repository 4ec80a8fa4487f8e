import { remember } from '../core/lists';
import type { Hero } from './bodies';
import { lookUp } from './catalogue';
import type { Bonus, Content, Relic, Skill } from './content';
import type { Effect } from './effects';
import { bonusOf } from './holdings';
import { scaled } from './scaling';
import type { CampaignState } from './state';

// A bot asks for these many times a turn, and they change only with a new relic or more power.
const known = new WeakMap<readonly string[], Map<string, Map<number, readonly Skill[]>>>();

/** A member's skills with their real numbers: its power, and what the relics add. The plain attack is first. */
export function skillsOf(state: CampaignState, { kind, power }: Hero): readonly Skill[] {
  const { content } = state;
  const byKind = remember(known, state.relics, () => new Map());
  const byPower = remember(byKind, kind, () => new Map());
  return remember(byPower, power, () =>
    [content.attack, ...lookUp(content.classes, kind).skills, content.brace].map((skill) => ({
      ...skill,
      // Haste never makes a skill available every round.
      cooldown: Math.max(Math.min(skill.cooldown, 2), skill.cooldown - bonusOf(state, 'haste')),
      effects: scaled(skill.effects, power).map((effect) => {
        const bonus = bonusFor(content, skill, effect);
        return bonus && 'amount' in effect
          ? { ...effect, amount: effect.amount + bonusOf(state, bonus) }
          : effect;
      }),
    })),
  );
}

export function skillFor(state: CampaignState, member: Hero, verb: string): Skill {
  const skill = skillsOf(state, member).find((candidate) => candidate.verb === verb);
  if (!skill) throw new RangeError(`${member.name} can't ${verb}`);
  return skill;
}

export function roundsUntilReady(member: Hero, skill: Skill): number {
  return member.cooldowns[skill.verb] ?? 0;
}

/** A relic that only improves healing or poison is of no use to a party with no such skill. */
export function suitsParty(state: CampaignState, relic: Relic): boolean {
  if (!('bonus' in relic) || (relic.bonus !== 'heal' && relic.bonus !== 'poison')) return true;
  return state.party.members
    .flatMap((member) => skillsOf(state, member))
    .some((skill) => skill.effects.some((effect) => bonusFor(state.content, skill, effect) === relic.bonus));
}

function bonusFor(content: Content, skill: Skill, effect: Effect): Bonus | undefined {
  if (effect.do === 'damage') return skill.verb === content.attack.verb ? 'attack' : 'skill';
  if (effect.do === 'heal') return 'heal';
  if (effect.do !== 'status') return undefined;
  return effect.status === 'block' || effect.status === 'poison' ? effect.status : undefined;
}
