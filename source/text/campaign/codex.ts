import { traitsOn } from '../../campaign/fight/spawning';
import {
  type Content,
  type HeroClass,
  type MonsterKind,
  monstersOn,
  type Skill,
} from '../../campaign/model/content';
import { type Effect, scaled } from '../../campaign/model/moves';
import { mastered } from '../../campaign/model/skills';
import { CAMPAIGNS } from '../../content/campaigns';
import type { Picture } from '../../core/picture';
import { capitalised, listed } from '../words';
import { answerTo, defineStatus, defineStatuses, describeNamed, describeSkill } from './effects';
import { describeRelic } from './relics';

export interface Article {
  readonly id: string;
  readonly picture?: Picture;
  readonly name: string;
  /** No campaign of ours has its subject, so it comes first. */
  readonly isNew?: boolean;
  /** What sets the article apart in a list, if anything. */
  readonly group?: string;
  /** Where its subject belongs, in a word or two. */
  readonly note: string;
  readonly facts: readonly string[];
  /** What the statuses among the facts mean. */
  readonly words: readonly string[];
}

export interface Chapter {
  readonly subject: 'monsters' | 'relics' | 'skills';
  readonly articles: readonly Article[];
}

export function codexOf(content: Content): Chapter[] {
  const relics = content.relics.map((relic) => ({
    id: relic.id,
    picture: relic.picture,
    name: relic.name,
    note: relic.drawback ? 'has a price' : '',
    facts: [describeRelic(content, relic)],
    words: glossary('effects' in relic ? scaled(relic.effects, 1) : []),
  }));
  const skills = content.classes.flatMap((hero) =>
    skillsOfClass(hero).map((skill) => skillArticle(content, hero, skill)),
  );
  const dwellers = content.floors.map((floor) => monstersOn(content, floor));
  const chapters: Chapter[] = [
    {
      subject: 'monsters',
      articles: content.monsters.flatMap((kind) => monsterArticle(content, kind, dwellers)),
    },
    { subject: 'relics', articles: relics.sort((one, other) => one.name.localeCompare(other.name, 'en')) },
    { subject: 'skills', articles: skills },
  ];
  return chapters.filter(({ articles }) => articles.length > 0).map(withNewFirst);
}

function withNewFirst({ subject, articles }: Chapter): Chapter {
  const ours = new Set(
    CAMPAIGNS.flatMap((content) =>
      subject === 'skills'
        ? content.classes.flatMap(skillsOfClass).map(({ verb }) => verb)
        : content[subject].map(({ id }) => id),
    ),
  );
  const added = articles.filter(({ id }) => !ours.has(id)).map((article) => ({ ...article, isNew: true }));
  return { subject, articles: [...added, ...articles.filter(({ id }) => ours.has(id))] };
}

function skillsOfClass({ skills, lessons = [] }: HeroClass): Skill[] {
  return [...skills, ...lessons];
}

function glossary(effects: readonly Effect[]): string[] {
  const statuses = effects.map((effect) => effect.do === 'status' && effect.status);
  return defineStatuses(effects.filter((_, index) => statuses.indexOf(statuses[index] ?? false) === index));
}

/** A monster's article has its numbers on the first floor that it lives on. */
function monsterArticle(
  content: Content,
  kind: MonsterKind,
  dwellers: readonly ReadonlySet<string>[],
): Article[] {
  const homes = content.floors.filter((_, depth) => dwellers[depth]?.has(kind.id));
  const numbers = homes.map((floor) => String(content.floors.indexOf(floor) + 1));
  return homes.slice(0, 1).map(({ toughness, ferocity }) => {
    const power = Math.round(kind.power * ferocity);
    const moves = kind.moves.map((move) => ({ ...move, effects: scaled(move.effects, power) }));
    const traits = traitsOn(kind, toughness);
    return {
      id: kind.id,
      name: kind.name,
      group: traits.of('boss') ? 'Boss' : undefined,
      note: `${traits.of('boss') ? 'boss of floor' : numbers.length > 1 ? 'floors' : 'floor'} ${listed(numbers)}`,
      facts: [
        `On floor ${numbers[0]}: health ${Math.round(kind.health * toughness)}, power ${power}.`,
        ...moves.map((move) => `${describeNamed(content, move)}.`),
        ...traits.list
          .filter(({ status }) => status !== 'boss')
          .map(({ status, level }) => defineStatus(status, level)),
        answerTo(kind),
      ],
      words: glossary(moves.flatMap(({ effects }) => effects)),
    };
  });
}

function skillArticle(content: Content, { id, power, skills }: HeroClass, skill: Skill): Article {
  const forms = [skill, ...(skill.mastery ? [mastered(skill)] : [])];
  return {
    id: skill.verb,
    picture: skill.picture,
    name: skill.name,
    group: capitalised(id),
    note: `${capitalised(id)}, ${skills.includes(skill) ? 'known' : 'learned'}`,
    facts: forms.map((form) =>
      describeSkill(content, { ...form, name: `${form.name} at power ${power}` }, power),
    ),
    words: glossary(forms.flatMap(({ effects }) => scaled(effects, power))),
  };
}
