import { lookUp } from './catalogue';
import type { HeroClass, Skill } from './content';
import type { CampaignState } from './state';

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
        return { id: skill.verb + MASTERED, name: skill.name, pupil, skill, replaces };
      }),
  ];
}

export function mastered(skill: Skill): Skill {
  return { ...skill, ...skill.mastery, name: skill.name + MASTERED, mastery: undefined };
}

/** Besides the two that all have, in the order in which they were learned. */
export function knownSkills({ content, learned }: CampaignState, classId: string): Skill[] {
  const { skills, lessons = [] } = lookUp(content.classes, classId);
  return [...skills, ...learned.flatMap((id) => lessons.filter(({ verb }) => verb === id))].map((skill) =>
    learned.includes(skill.verb + MASTERED) ? mastered(skill) : skill,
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
