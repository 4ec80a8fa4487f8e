import { BONUSES, OUTCOMES, TRIGGERS } from '../source/campaign/model/content';
import { AIMS } from '../source/campaign/model/moves';
import { STATUS_NAMES } from '../source/campaign/model/statuses';
import { noteOn } from '../source/content/field-notes';
import {
  CONTENT_SHAPE,
  fieldsOf,
  fileNameOf,
  formsOf,
  itemShapeOf,
  SCENERIES,
  type Shape,
  TOP,
} from '../source/content/format';
import { AIM_WORDS, defineStatus } from '../source/text/campaign/effects';
import { describeOutcome } from '../source/text/campaign/goods';
import { describeBoost, TRIGGER_WORDS } from '../source/text/campaign/relics';

export const REFERENCE_HEADING = '## Reference\n';
const WIDTH = 120;

/** The parts that have a paragraph of their own, by the field that holds them. The others are told where they occur. */
const PARTS: Readonly<Record<string, string>> = {
  [TOP]: 'The file',
  monsters: 'A monster',
  moves: 'A move',
  effects: 'An effect',
  floors: 'A floor',
  classes: 'A class',
  skills: 'A skill',
  relics: 'A relic',
  scenes: 'An event',
  options: "An event's option",
  outcomes: 'An outcome',
  twists: 'A twist',
};
/** These have the fields of another part. */
const ALIKE = ['attack', 'brace', 'lessons', 'ladder', 'traits', 'perk', 'drawback', 'mastery'];

function code(text: unknown): string {
  return `\`${text}\``;
}

function wrapped(start: string, text: string, indent: number): string {
  const lines = [start];
  for (const word of text.split(' '))
    if (`${lines.at(-1)} ${word}`.length > WIDTH) lines.push(' '.repeat(indent) + word);
    else lines.push(`${lines.pop()} ${word}`);
  return lines.join('\n');
}

/** Each part's fields, from all of its forms. */
function partsIn(shape: Shape, owner: string, found = new Map<string, Map<string, Shape>>()): typeof found {
  const forms = formsOf(shape.type === 'array' ? itemShapeOf(shape) : shape);
  const fields = new Map(forms.flatMap((form) => fieldsOf(form, 'verb')));
  if (fields.size === 0 || found.has(owner) || ALIKE.includes(owner)) return found;
  found.set(owner, fields);
  for (const [field, inner] of fields) partsIn(inner, field, found);
  return found;
}

/** These are told once, above the list. */
const EVERYWHERE = ['name', 'picture'];
const MEANING_COLUMN = 18;

/** A field that holds fields has their names after its own meaning, with theirs in brackets. */
function meaningOf(owner: string, field: string, shape: Shape = {}): string {
  const { about, otherwise } = noteOn(owner, field) ?? {};
  const isShown =
    otherwise !== '' &&
    ['string', 'number', 'boolean'].includes(typeof otherwise) &&
    !/ /.test(`${otherwise}`);
  const inner = field in PARTS ? [] : [...(partsIn(shape, field).get(field) ?? [])];
  const names = inner.map(([each, its]) => {
    const meaning = EVERYWHERE.includes(each) ? '' : meaningOf(field, each, its);
    return meaning ? `${each} (${meaning})` : each;
  });
  const told = [about, names.join(', ')].filter(Boolean).join(': ');
  return [told, isShown && `default ${otherwise}`].filter(Boolean).join('; ').replaceAll('`', '');
}

function fieldLines(owner: string, fields: ReadonlyMap<string, Shape> = new Map()): string[] {
  const own = [...fields].filter(([field]) => !EVERYWHERE.includes(field));
  const told = own.map(([field, shape]) => [fileNameOf(field), meaningOf(owner, field, shape)] as const);
  const bare = told.filter(([, meaning]) => !meaning).map(([field]) => field);
  return [
    ...(bare.length > 0 ? [`  ${bare.join(', ')}`] : []),
    ...told
      .filter(([, meaning]) => meaning)
      .map(([field, meaning]) => wrapped(`  ${field}`.padEnd(MEANING_COLUMN - 1), meaning, MEANING_COLUMN)),
  ];
}

function words<Word extends string>(
  title: string,
  all: readonly Word[],
  meaning: (word: Word) => string,
): string {
  const phrase = (text: string): string =>
    text.replace(/\.$/, '').replace(/^\w/, (letter) => letter.toLowerCase());
  return wrapped(
    `- **${title}:**`,
    all.map((word) => `${code(word)} ${phrase(meaning(word))}`.trim()).join(' · '),
    2,
  );
}

/** The end of the manual's page on campaigns, from the format itself. */
export function campaignReference(): string {
  const parts = partsIn(CONTENT_SHAPE, TOP);
  parts.set(TOP, new Map([['extends', {}], ['edition', {}], ...(parts.get(TOP) ?? [])]));
  const fields = Object.entries(PARTS).flatMap(([owner, title]) => [
    title,
    ...fieldLines(owner, parts.get(owner)),
  ]);
  const lists = [
    words('`aim`, as its user sees it', AIMS, (aim) => AIM_WORDS[aim]),
    words('`status` and `traits`, at an amount of 2', STATUS_NAMES, (status) =>
      defineStatus(status, 2).replace(/^.*?: /, ''),
    ),
    words('`on`', TRIGGERS, (trigger) => {
      const { when, each } = TRIGGER_WORDS[trigger];
      return each ? `${when} (${each})` : when;
    }),
    words('`bonus`, at an amount of 2', BONUSES, (bonus) => describeBoost({ bonus, amount: 2 })),
    words('`does`, at an amount of 2', OUTCOMES, (does) => describeOutcome({ does, amount: 2 })),
    words('`scenery`', SCENERIES, () => ''),
  ];
  const everywhere = 'Nearly all of these also have a `name`, which is made from the id where there is one.';
  return [REFERENCE_HEADING, everywhere, '', '```text', ...fields, '```', '', ...lists, ''].join('\n');
}
