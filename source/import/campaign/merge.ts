// Lays a file's values over the content that it extends, by the format, and remembers where each was written.

import { distance } from 'fastest-levenshtein';
import { STATUS_NAMES } from '../../campaign/model/statuses';
import { defaultOf, type FieldValues } from '../../content/field-notes';
import {
  CONTENT_SHAPE,
  fieldsOf,
  fileNameOf,
  formsOf,
  itemShapeOf,
  keyOf,
  placeOfField,
  SCENERIES,
  type Shape,
  TOP,
  wordsOf,
} from '../../content/format';
import { at, best, sum } from '../../core/lists';
import type { Picture } from '../../core/picture';
import { isNearAny, nearestHint, noSuch, type Path } from '../../core/problems';
import { listed, quoted } from '../../text/words';
import type { Finding } from '../findings';
import { readPicture, type ReadPng } from '../picture';
import { idFrom } from '../values';
import type { YamlEntry, YamlValue } from './yaml';

/** Where a value goes in the content, and what its file calls it. */
interface FilePlace {
  readonly path: Path;
  readonly name: string;
  readonly line: number;
}

interface Slot extends FilePlace {
  /** The field that the value is in, or is an entry of. */
  readonly field: string;
}

type MapValue = Extract<YamlValue, { kind: 'map' }>;
type TextValue = Extract<YamlValue, { kind: 'text' }>;

export const MOST_MISTAKES = 200;
const TRUTHS = new Map([
  ...['true', 'yes', 'y', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off'].map((word) => [word, false] as const),
]);

/** `Per Power`, `per_power` and `perPower` are one word. */
export function looseWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

function sameWordIn(words: readonly string[], typed: string): string | undefined {
  const loose = looseWord(typed);
  return words.find((word) => looseWord(word) === loose);
}

/** To YAML they are letters. In a text they may be meant, but never around an id, a choice or a number. */
export function withoutCurlyQuotes(word: string): string {
  return word.replace(/^[“”„‘’]|[“”‘’]$/g, '');
}

function cutShort(comment: string): string {
  return `${quoted(comment)} is left out, since # begins a comment; to keep it, put the text in "quotes"`;
}

function inside({ path, name }: Slot, step: PropertyKey, called: string, line: number, field: string): Slot {
  return { path: [...path, step], name: (name && `${name}.`) + called.slice(0, 40), line, field };
}

export class Merge {
  readonly mistakes: Finding[] = [];
  readonly warnings: Finding[] = [];
  /** The line of the `null` that removed each id. */
  readonly removed = new Map<string, number>();
  private readonly written = new Map<string, FilePlace>();
  /** The paths whose mistake is told already, and which the checker would only tell again. */
  private readonly told = new Set<string>();

  constructor(private readonly readPng?: ReadPng) {}

  content(file: MapValue, base: FieldValues | undefined): FieldValues {
    return this.value(CONTENT_SHAPE, file, base, { path: [], name: '', line: 1, field: TOP }) as FieldValues;
  }

  /** The innermost value on this path that the file wrote. */
  placeOf(path: Path): FilePlace {
    return this.written.get(path.join()) ?? this.placeOf(path.slice(0, -1));
  }

  isTold(path: Path): boolean {
    return path.some((_, depth) => this.told.has(path.slice(0, depth + 1).join()));
  }

  private complain({ name, line }: Omit<FilePlace, 'path'>, cause: () => string): void {
    if (this.mistakes.length <= MOST_MISTAKES) this.mistakes.push({ line, text: `${name}: ${cause()}` });
  }

  private refuse(slot: FilePlace, cause: string): undefined {
    this.complain(slot, () => cause);
    this.told.add(slot.path.join());
    return undefined;
  }

  private value(shape: Shape, given: YamlValue, base: unknown, slot: Slot, key?: FieldValues): unknown {
    this.written.set(slot.path.join(), slot);
    if (slot.field === 'picture') return this.picture(given, slot);
    const forms = formsOf(shape);
    const { type } = at(forms, 0);
    const by = type === 'array' ? keyOf(slot.field, shape) : undefined;
    if (given.kind === 'empty' && (by || type === 'object')) {
      const text = `${slot.name}: nothing is indented under it, so it changes nothing; null would remove it`;
      if (base !== undefined) this.warnings.push({ line: slot.line, text });
      return by
        ? base
        : this.fields(forms, { kind: 'map', line: slot.line, entries: [] }, base as FieldValues, slot, key);
    }
    if (type === 'object')
      return given.kind === 'map'
        ? this.fields(forms, given, base as FieldValues | undefined, slot, key)
        : (this.refuse(slot, `must have fields under it, such as "${fieldsOf(at(forms, 0))[0]?.[0]}:"`) ??
            base ??
            key);
    if (by && given.kind === 'map')
      return this.entries(itemShapeOf(shape), by, given, (base ?? []) as FieldValues[], slot);
    if (by) return this.chosen(by, given, (base ?? []) as FieldValues[], slot);
    if (type === 'array') return this.list(itemShapeOf(shape), given, slot);
    if (given.kind === 'text') return this.single(at(forms, 0), given, slot);
    if (given.kind === 'empty' && given.cutOff)
      return this.refuse(slot, `has no value: ${cutShort(given.cutOff)}`);
    return this.refuse(
      slot,
      'items' in given || 'entries' in given
        ? 'must be a single value; put a text with signs in it in "quotes"'
        : 'has no value',
    );
  }

  /** What doesn't fit stays text, for the checker to find fault with. */
  private single(shape: Shape, given: TextValue, slot: Slot): unknown {
    const typed = given.text.trim().replace(/\s+/g, ' ');
    const isFreeText = shape.type === 'string' && !shape.pattern && wordsOf(shape).length === 0;
    if (isFreeText && slot.field !== 'scenery') {
      if (given.cutOff)
        this.warnings.push({ line: given.line, text: `${slot.name}: ${cutShort(given.cutOff)}` });
      return typed;
    }
    const text = withoutCurlyQuotes(typed);
    if (shape.type === 'boolean') return TRUTHS.get(text.toLowerCase()) ?? text;
    if (shape.type === 'integer' || shape.type === 'number') {
      const number = text.normalize('NFKC').replace('\u2212', '-');
      return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(number) ? Number(number) : text;
    }
    if (slot.field === 'scenery')
      return (
        sameWordIn(SCENERIES, text) ?? this.refuse(slot, noSuch('scenery', text, SCENERIES)) ?? SCENERIES[0]
      );
    if (slot.field === 'do' && sameWordIn(STATUS_NAMES, text))
      return this.refuse(slot, `${text} is a status: write "do: status" and "status: ${text}"`) ?? text;
    return shape.pattern
      ? idFrom(text.normalize('NFKC'))
      : (sameWordIn(wordsOf(shape), text.normalize('NFKC')) ?? text);
  }

  private list(itemShape: Shape, given: YamlValue, slot: Slot): unknown[] | undefined {
    if (given.kind !== 'list')
      return this.refuse(
        slot,
        'must be a list: write [one, two], or begin each item on its own line with "- "',
      );
    if (itemShape.type === 'array' && given.items.some(({ kind }) => kind === 'text'))
      return this.refuse(
        slot,
        'must be a list of groups, each in brackets of its own: [[one, two], [three]]',
      );
    return given.items.map((item, index) =>
      this.value(itemShape, item, undefined, inside(slot, index, `${index + 1}`, item.line, slot.field)),
    );
  }

  private fields(
    forms: readonly Shape[],
    given: MapValue,
    base: FieldValues | undefined,
    slot: Slot,
    key: FieldValues = {},
  ): FieldValues {
    const form = likeliestForm(forms, given, base);
    const shapes = fieldsOf(form, Object.keys(key)[0]);
    const names = shapes.map(([field]) => fileNameOf(field));
    const said = this.byField(names, forms, given, slot);
    const result: Record<string, unknown> = { ...key };
    for (const [field, shape] of shapes) {
      const entry = said.get(fileNameOf(field));
      const inner = entry && inside(slot, field, fileNameOf(field), entry.line, field);
      if (!inner) result[field] = base?.[field];
      else if (entry.value.kind === 'null') this.written.set(inner.path.join(), inner);
      else result[field] = this.value(shape, entry.value, base?.[field], inner);
    }
    const whole = [
      ...Object.entries(key),
      ...shapes.map(([field]) => [field, result[field] ?? defaultOf(slot.field, field, result)] as const),
    ];
    return Object.fromEntries(whole.filter(([, value]) => value !== undefined));
  }

  /** A field that is nearly spelt right is read as the one that was meant, so that the mistakes inside it are found too. */
  private byField(
    fields: readonly string[],
    forms: readonly Shape[],
    { entries }: MapValue,
    slot: Slot,
  ): Map<string, YamlEntry> {
    const said = new Map<string, YamlEntry>();
    const misspelt = new Map<string, YamlEntry>();
    for (const entry of entries) {
      const { key, line } = entry;
      const [field, place] = [sameWordIn(fields, key), inside(slot, key, key, line, key)];
      const earlier = field && said.get(field);
      if (earlier) this.complain(place, () => `is there twice; the first is on line ${earlier.line}`);
      else if (field) said.set(field, entry);
      else
        this.complain(place, () => {
          const meant = fields.find(
            (each) => distance(looseWord(each), looseWord(key.slice(0, 40))) <= each.length / 3,
          );
          // `amount:1` is told once, and not again as a missing amount.
          if (key.includes(':')) this.told.add([...slot.path, key.split(':')[0]].join());
          if (meant && entry.value.kind !== 'empty') misspelt.set(meant, entry);
          return unknownField(entry, slot.path.length === 0 ? [...fields, 'extends'] : fields, forms);
        });
    }
    return new Map([...misspelt, ...said]);
  }

  /** A map changes, adds and removes entries, and leaves the others. */
  private entries(
    itemShape: Shape,
    by: string,
    given: MapValue,
    base: readonly FieldValues[],
    slot: Slot,
  ): unknown[] {
    const inherited = keyed(by, base);
    const known = [...inherited.keys()];
    const said = new Map<string, YamlEntry>();
    for (const entry of given.entries) {
      const [id, place] = [idFrom(entry.key), inside(slot, '', entry.key, entry.line, slot.field)];
      const earlier = said.get(id);
      if (earlier) this.complain(place, () => `is there twice; the first is on line ${earlier.line}`);
      else if (by === 'number' && !/^[1-9]\d?$/.test(id))
        this.complain(place, () => 'a floor goes by its number, from 1');
      else if (entry.value.kind === 'null' && !inherited.has(id))
        this.complain(place, () => noSuch('entry', id, known));
      else said.set(id, entry);
    }
    const all = new Set([...known, ...said.keys()]);
    const ids = by === 'number' ? [...all].sort((one, other) => Number(one) - Number(other)) : [...all];
    for (const [id, { value, line }] of said) if (value.kind === 'null') this.removed.set(id, line);
    return ids
      .filter((id) => said.get(id)?.value.kind !== 'null')
      .map((id, index) => {
        const [entry, old] = [said.get(id), inherited.get(id)];
        if (!entry) return old;
        const place = inside(slot, index, id, entry.line, slot.field);
        if (by === 'number' && id !== '1' && !all.has(`${Number(id) - 1}`))
          this.complain(place, () => `there is no floor ${Number(id) - 1} before it`);
        const result = this.value(itemShape, entry.value, old, place, by === 'number' ? {} : { [by]: id });
        if (!old) this.checkNew(itemShape, result as FieldValues, id, known, place);
        return result;
      });
  }

  /** An entry that lacks much may be a misspelt one of ours, which has it all. */
  private checkNew(shape: Shape, entry: FieldValues, id: string, known: readonly string[], slot: Slot): void {
    const lacks = formsOf(shape).map(({ required = [] }) => required.filter((field) => !(field in entry)));
    const missing = best(lacks, ({ length }) => -length).filter(
      (field) => !this.isTold([...slot.path, field]),
    );
    if (missing.length === 0) return;
    const hint = (): string =>
      'id' in entry && isNearAny(id, known) ? `; of those that there are, ${nearestHint(id, known)}` : '';
    this.complain(slot, () => `is new, so it needs ${listed(missing)}${hint()}`);
    for (const field of lacks.flat()) this.told.add([...slot.path, field].join());
  }

  /** A list of ids keeps just those entries, in that order. */
  private chosen(by: string, given: YamlValue, base: readonly FieldValues[], slot: Slot): unknown {
    const inherited = keyed(by, base);
    if (given.kind !== 'list' || given.items.some(({ kind }) => kind !== 'text'))
      return (
        this.refuse(
          slot,
          `must have each entry under its ${by === 'number' ? by : 'id'}, with no "- " in front`,
        ) ?? base
      );
    return given.items.flatMap((item) => {
      const id = idFrom('text' in item ? withoutCurlyQuotes(item.text) : '');
      // A floor's boss needs no more than its id.
      const entry = inherited.get(id) ?? (slot.field === 'bosses' ? { id, taunt: '' } : undefined);
      if (!entry)
        this.complain({ ...slot, line: item.line }, () => noSuch('entry', id, [...inherited.keys()]));
      return entry ?? [];
    });
  }

  private picture(given: YamlValue, slot: Slot): Picture {
    const rows = given.kind === 'list' ? given.items : [given];
    const text = rows.map((row) => ('text' in row ? row.text : '')).join('\n');
    const read = readPicture(withoutCurlyQuotes(text), this.readPng, slot.path[0] === 'monsters');
    if ('picture' in read) return read.picture;
    const lineOf = (row: number): number =>
      given.kind === 'list' ? (rows[row] ?? given).line : given.line + 1 + row;
    return (
      this.refuse({ ...slot, line: read.row === undefined ? slot.line : lineOf(read.row) }, read.mistake) ??
      'unknown'
    );
  }
}

function keyed(by: string, entries: readonly FieldValues[]): Map<string, FieldValues> {
  return new Map(
    entries.map((entry, index) => [by === 'number' ? `${index + 1}` : (entry[by] as string), entry]),
  );
}

/** Of the forms of an effect, a relic or a floor, the one that the written fields fit, and then the inherited ones. */
function likeliestForm(forms: readonly Shape[], { entries }: MapValue, base: FieldValues = {}): Shape {
  if (forms.length === 1) return at(forms, 0);
  return best(forms, ({ properties = {} }) => {
    const fields = Object.keys(properties);
    const fit = ({ key, value }: YamlEntry): number => {
      const shape = properties[sameWordIn(fields, key) ?? ''];
      const isTold =
        shape && looseWord(key) === 'do' && 'text' in value && sameWordIn(wordsOf(shape), value.text);
      return isTold ? 100 : shape ? 1 : 0;
    };
    return sum(entries, fit) + fields.filter((field) => field in base).length / 100;
  });
}

function unknownField({ key, value }: YamlEntry, fields: readonly string[], forms: readonly Shape[]): string {
  const isOfOtherForm = forms.some(({ properties = {} }) => sameWordIn(Object.keys(properties), key));
  const home = !isOfOtherForm && placeOfField(looseWord(key));
  const cause = noSuch('field', key, fields) + (home ? `. It belongs in a place such as ${home}` : '');
  if (value.kind !== 'empty' || fields.length === 0) return cause;
  if (key.includes(':')) return 'a space must follow the colon';
  return /^\d|\s/.test(key)
    ? `${cause}. Between { and }, a comma ends a value: write 1.5, and put a text in "quotes"`
    : cause;
}
