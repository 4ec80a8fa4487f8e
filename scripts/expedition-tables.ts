import type { Content } from '../source/campaign/content';
import { codexOf } from '../source/text/campaign/codex';
import { describeOutcome } from '../source/text/campaign/goods';
import { describeRelic } from '../source/text/campaign/relics';
import { capitalised } from '../source/text/words';

/** The rows of the manual's tables, each under the first of its headings. */
export function expeditionTables(content: Content): Record<string, string[]> {
  const { ladder = [], scenes = [], twists = [] } = content;
  const chapters = codexOf(content).map(({ subject, articles }) => [
    capitalised(subject.slice(0, -1)),
    articles.map(({ name, note, facts }) => [name, ...(subject === 'relics' ? [] : [note]), facts.join(' ')]),
  ]);
  const tables: Record<string, string[][]> = {
    ...Object.fromEntries(chapters),
    Step: ladder.map((rule, below) => [String(below + 1), describeRelic(content, rule)]),
    Twist: twists.map(({ name, status }) => [name, status]),
    Event: scenes.flatMap(({ name, options }) =>
      options.map((option, index) => [
        index === 0 ? name : '',
        option.name + (option.price > 0 ? `, for ${option.price}` : ''),
        option.outcomes.map(describeOutcome).join(' '),
      ]),
    ),
  };
  return Object.fromEntries(
    Object.entries(tables).map(([heading, rows]) => [
      heading,
      rows.map((cells) => `| ${cells.join(' | ')} |`.replace('|  |', '| |')),
    ]),
  );
}
