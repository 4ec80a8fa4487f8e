import { type Content, lookUp } from '../source/campaign/model/content';
import { DESCENT } from '../source/content/descent/index';
import { EXPEDITION_2 } from '../source/content/expedition/index';
import { codexOf } from '../source/text/campaign/codex';
import { describeLimit, describeSkill } from '../source/text/campaign/effects';
import { describeOutcome } from '../source/text/campaign/goods';
import { describeRelic } from '../source/text/campaign/relics';
import { capitalised } from '../source/text/words';

/** The cells of a page's tables, each under the first of its headings. */
type Tables = Record<string, (string | number)[][]>;

function descentTables(content: Content): Tables {
  const { classes, floors, monsters, relics } = content;
  return {
    N: classes.map(({ id, health, power, skills }, index) => [
      index + 1,
      capitalised(id),
      health,
      power,
      skills.map((skill) => `${describeSkill(content, skill, power)}.${describeLimit(skill)}`).join('<br>'),
    ]),
    Floor: floors.flatMap((floor, depth) =>
      ('boss' in floor ? floor.boss.slice(0, 1) : [])
        .map((id) => lookUp(monsters, id))
        .map(({ name, answer }) => [depth + 1, name, answer]),
    ),
    Relic: relics.map((relic) => [relic.name, describeRelic(content, relic)]),
  };
}

function expeditionTables(content: Content): Tables {
  const { ladder = [], scenes = [], twists = [] } = content;
  const chapters = codexOf(content).map(({ subject, articles }) => [
    capitalised(subject.slice(0, -1)),
    articles.map(({ name, note, facts }) => [name, ...(subject === 'relics' ? [] : [note]), facts.join(' ')]),
  ]);
  return {
    ...Object.fromEntries(chapters),
    Step: ladder.map((rule, below) => [below + 1, describeRelic(content, rule)]),
    Twist: twists.map(({ name, status }) => [name, status]),
    Event: scenes.flatMap(({ name, options }) =>
      options.map((option, index) => [
        index === 0 ? name : '',
        option.name + (option.price > 0 ? `, for ${option.price}` : ''),
        option.outcomes.map(describeOutcome).join(' '),
      ]),
    ),
  };
}

function asRows(tables: Tables): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(tables).map(([heading, rows]) => [
      heading,
      rows.map((cells) => `| ${cells.join(' | ')} |`.replace('|  |', '| |')),
    ]),
  );
}

/** By the name of the page. */
export const CAMPAIGN_TABLES = {
  descent: asRows(descentTables(DESCENT)),
  expedition: asRows(expeditionTables(EXPEDITION_2)),
};
