import { remember } from '../core/lists';
import type { Hero } from './bodies';
import { lookUp } from './catalogue';
import type { Bonus, Content, Relic, Skill, Trigger } from './content';
import type { Effect } from './effects';
import { bonusOf } from './holdings';
import { knownSkills } from './lessons';
import { scaled } from './scaling';
import type { CampaignState } from './state';

type Ids = readonly string[];

// A bot asks for these many times a turn, and they change only with a relic, a lesson or more power.
const known = new WeakMap<Ids, WeakMap<Ids, Map<string, Map<number, readonly Skill[]>>>>();

/** The kind of skill without which a relic does nothing. */
const NEEDS: Partial<Record<Bonus | Trigger, Bonus>> = {
  heal: 'heal',
  healed: 'heal',
  poison: 'poison',
  lingering: 'poison',
  poisonedKill: 'poison',
};

/** A member's skills with their real numbers: its power, and what the relics add. The plain attack is first. */
export function skillsOf(state: CampaignState, { kind, power }: Hero): readonly Skill[] {
  const byLessons = remember(known, state.relics, () => new WeakMap());
  const byKind = remember(byLessons, state.learned, () => new Map());
  const byPower = remember(byKind, kind, () => new Map());
  return remember(byPower, power, () => [
    plainAttack(state, inHand(state, state.content.attack, power)),
    ...[...knownSkills(state, kind), state.content.brace].map((skill) => inHand(state, skill, power)),
  ]);
}

/** A skill as a member of this power would use it now. */
export function inHand(state: CampaignState, skill: Skill, power: number): Skill {
  const { cost, cooldown } = skill;
  const thrift = bonusOf(state, 'thrift');
  return {
    ...skill,
    // Haste never makes a skill available every round.
    cooldown: Math.max(Math.min(cooldown, 2), cooldown - bonusOf(state, 'haste')),
    cost: cost && thrift > 0 && cost >= thrift ? cost - 1 : cost,
    effects: scaled(skill.effects, power).map((effect) => {
      const bonus = bonusFor(state.content, skill, effect);
      return bonus && 'amount' in effect
        ? { ...effect, amount: Math.max(1, effect.amount + bonusOf(state, bonus)) }
        : effect;
    }),
  };
}

export function skillFor(state: CampaignState, member: Hero, verb: string): Skill {
  const skill = skillsOf(state, member).find((candidate) => candidate.verb === verb);
  if (!skill) throw new RangeError(`${member.name} can't ${verb}`);
  return skill;
}

export function roundsUntilReady(member: Hero, skill: Skill): number {
  return member.cooldowns[skill.verb] ?? 0;
}

/** A relic that only improves healing or poison is of no use to a party that can have no such skill. */
export function suitsParty({ content, party }: CampaignState, relic: Relic): boolean {
  const need = NEEDS['bonus' in relic ? relic.bonus : relic.on];
  if (!need) return true;
  return party.members
    .map(({ kind }) => lookUp(content.classes, kind))
    .flatMap(({ skills, lessons = [] }) => [...skills, ...lessons])
    .some((skill) => skill.effects.some((effect) => bonusFor(content, skill, effect) === need));
}

function bonusFor(content: Content, skill: Skill, effect: Effect): Bonus | undefined {
  if (effect.do === 'damage') return skill.verb === content.attack.verb ? 'attack' : 'skill';
  if (effect.do === 'heal') return 'heal';
  if (effect.do !== 'status') return undefined;
  return effect.status === 'block' || effect.status === 'poison' ? effect.status : undefined;
}

/** With the relics that change how it is made. */
function plainAttack(state: CampaignState, attack: Skill): Skill {
  const [twin, sweep] = [bonusOf(state, 'twin'), bonusOf(state, 'sweep')];
  const share = ((twin || 100) * (sweep || 100)) / 10_000;
  const manner = {
    ...(twin > 0 && { times: 2 }),
    ...(bonusOf(state, 'reach') > 0 && { ranged: true, pierce: true }),
  };
  return {
    ...attack,
    aim: sweep > 0 ? 'foes' : attack.aim,
    effects: attack.effects.map((effect) =>
      effect.do === 'damage' ? { ...effect, ...manner, amount: Math.ceil(effect.amount * share) } : effect,
    ),
  };
}
