import { remember } from '../../core/lists';
import type { Hero } from './bodies';
import {
  type Bonus,
  type Content,
  type HeroClass,
  lookUp,
  type Relic,
  type Skill,
  type Trigger,
} from './content';
import { type Effect, scaled } from './moves';
import { bonusOf, type RelicIndex, relicIndexOf } from './relics';
import type { CampaignState } from './state';

// A bot asks for a member's skills many times a turn, and they change only with a relic, a lesson or more power.
const known = new WeakMap<
  RelicIndex,
  WeakMap<readonly string[], Map<string, Map<number, readonly Skill[]>>>
>();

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
  const byLessons = remember(known, relicIndexOf(state), () => new WeakMap());
  const byKind = remember(byLessons, state.learned, () => new Map());
  const byPower = remember(byKind, kind, () => new Map());
  return remember(byPower, power, () => [
    plainAttack(state, skillAtPower(state, state.content.attack, power)),
    ...[...knownSkills(state, kind), state.content.brace].map((skill) => skillAtPower(state, skill, power)),
  ]);
}

/** A skill as a member of this power would use it now. */
export function skillAtPower(state: CampaignState, skill: Skill, power: number): Skill {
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
  return suitsClasses(
    content,
    party.members.map(({ kind }) => lookUp(content.classes, kind)),
    relic,
  );
}

export function suitsClasses(content: Content, classes: readonly HeroClass[], relic: Relic): boolean {
  const need = NEEDS['bonus' in relic ? relic.bonus : relic.on];
  if (!need) return true;
  return classes
    .flatMap(({ skills, lessons = [] }) => [...skills, ...lessons])
    .some((skill) => skill.effects.some((effect) => bonusFor(content, skill, effect) === need));
}

function bonusFor(content: Content, skill: Skill, effect: Effect): Bonus | undefined {
  if (effect.do === 'damage') return skill.verb === content.attack.verb ? 'attack' : 'skill';
  if (effect.do === 'heal') return 'heal';
  if (effect.do !== 'status') return undefined;
  return effect.status === 'block' || effect.status === 'poison' ? effect.status : undefined;
}

/** The plain attack, as the relics change it. */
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

const MASTERED = '+';

/** A new skill, whose id is its verb, or the mastery of one, whose id ends in a plus. */
export interface Lesson {
  readonly id: string;
  readonly name: string;
  readonly pupil: HeroClass;
  readonly skill: Skill;
  /** For a mastery, the skill as it was. */
  readonly replaces?: Skill;
}

export function lessonsOf(pupil: HeroClass): Lesson[] {
  const { skills, lessons = [] } = pupil;
  return [
    ...lessons.map((skill) => ({ id: skill.verb, name: skill.name, pupil, skill })),
    ...[...skills, ...lessons]
      .filter(({ mastery }) => mastery)
      .map((replaces) => {
        const skill = mastered(replaces);
        return { id: masteryOf(skill), name: skill.name, pupil, skill, replaces };
      }),
  ];
}

/** The id of the lesson that masters a skill. */
export function masteryOf({ verb }: Skill): string {
  return verb + MASTERED;
}

export function mastered(skill: Skill): Skill {
  return { ...skill, ...skill.mastery, name: skill.name + MASTERED, mastery: undefined };
}

/** Whether a name is this skill's, now or before it was mastered. */
export function isFormOf(skill: Skill, name: string): boolean {
  return skill.name === name || skill.name === name + MASTERED;
}

/** A class's skills besides Attack and Brace, in the order in which they were learned. */
export function knownSkills({ content, learned }: CampaignState, classId: string): Skill[] {
  const { skills, lessons = [] } = lookUp(content.classes, classId);
  return [...skills, ...learned.flatMap((id) => lessons.filter(({ verb }) => verb === id))].map((skill) =>
    learned.includes(masteryOf(skill)) ? mastered(skill) : skill,
  );
}

export function openLessons(state: CampaignState, classId: string): Lesson[] {
  const { content, learned } = state;
  const verbs = knownSkills(state, classId).map(({ verb }) => verb);
  const hasRoom = verbs.length < (content.growth?.mostSkills ?? 0);
  return lessonsOf(lookUp(content.classes, classId)).filter(
    ({ id, replaces }) => !learned.includes(id) && (replaces ? verbs.includes(replaces.verb) : hasRoom),
  );
}
