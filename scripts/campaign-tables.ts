import { type Content, lookUp } from '../source/campaign/model/content';
import { DESCENT } from '../source/content/descent/index';
import { describeLimit, describeSkill } from '../source/text/campaign/effects';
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
};
