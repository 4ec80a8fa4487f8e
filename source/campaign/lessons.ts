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
        return { id: masteryOf(skill), name: skill.name, pupil, skill, replaces };
      }),
  ];
}

/** The id of the lesson that masters it. */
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

/** Besides the two that all have, in the order in which they were learned. */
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
