// A campaign's file, in and out. The build makes this module a file of its own, so only plain data crosses over.

import { distance } from 'fastest-levenshtein';
import { type Content, MOD_PREFIX } from '../../campaign/model/content';
import { keepsFirstWording } from '../../campaign/model/features';
import { CAMPAIGNS, editionsOf, shippedCampaign } from '../../content/campaigns';
import { contentProblems } from '../../content/checker';
import { contentDoubts } from '../../content/doubts';
import type { FieldValues } from '../../content/field-notes';
import { fileFormOf, fileNameOf, fileSchema } from '../../content/format';
import { SeededDice } from '../../core/dice';
import { best } from '../../core/lists';
import { noSuch, type Problem } from '../../core/problems';
import { listed, quoted } from '../../text/words';
import type { Finding } from '../findings';
import type { ReadPng } from '../picture';
import { idFrom } from '../values';
import { looseWord, Merge, MOST_MISTAKES, withoutCurlyQuotes } from './merge';
import { readYaml, writeYaml, type YamlEntry, YamlMistakes, type YamlValue } from './yaml';

export interface CampaignReading {
  /** Without any mistake, the content. Its id is made from all the rest of it. */
  readonly content?: Content;
  readonly mistakes: readonly Finding[];
  readonly warnings: readonly Finding[];
}

/** What has no default. */
const TABLES = ['classes', 'monsters', 'floors'];
/** For each table, the fields that name its entries. What a file removes goes from the inherited ones too. */
const NAMED_IN = { monsters: ['floors'], services: ['camp', 'shop'], classes: ['defaultParty'] } as const;

export function readCampaign(text: string, readPng?: ReadPng): CampaignReading {
  try {
    const file = readYaml(text);
    if (file.kind === 'map') return readFields(file, readPng);
    const cause = file.kind === 'empty' ? 'the file is empty' : 'this is not a campaign';
    return {
      mistakes: [{ line: 1, text: `${cause}: one has fields such as "name:" and "extends:"` }],
      warnings: [],
    };
  } catch (error) {
    if (!(error instanceof YamlMistakes)) throw error;
    return { mistakes: inOrder(error.findings), warnings: [] };
  }
}

export function campaignAsYaml(content: Content): string {
  return writeYaml(
    fileFormOf(content),
    `${content.name}, whole. Play it with: crawlbrawl dungeon --campaign FILE`,
  );
}

export function campaignAsJson(content: Content): object {
  return fileFormOf(content);
}

export function campaignSchema(): object {
  return fileSchema();
}

function readFields(file: Extract<YamlValue, { kind: 'map' }>, readPng?: ReadPng): CampaignReading {
  const isExtends = ({ key }: YamlEntry): boolean => distance(looseWord(key.slice(0, 20)), 'extends') <= 2;
  const [extension, ...others] = file.entries.filter(isExtends);
  const mistakes: Finding[] = others.map(({ line }) => ({
    line,
    text: `extends: is there twice; the first is on line ${extension?.line}`,
  }));
  const edition = file.entries.find(({ key }) => looseWord(key) === 'edition');
  const ours = extension && extended(extension, edition, mistakes);
  const rest = {
    ...file,
    entries: file.entries.filter((entry) => !isExtends(entry) && entry.key !== '$schema'),
  };

  // What is removed is known only after a first merge.
  const base = ours && inherited(ours, new Merge(readPng).content(rest, { ...ours }));
  const merge = new Merge(readPng);
  const fields = merge.content(rest, base);
  const data = { id: modIdOf(fields), ...fields };
  const lacking = ours ? [] : TABLES.filter((table) => !(table in fields));
  if (lacking.length > 0)
    mistakes.push({
      line: 1,
      text: `a campaign needs ${listed(lacking)}: write them, or begin with "extends: expedition"`,
    });
  const isTold = ({ path }: Problem): boolean =>
    merge.isTold(path) ||
    lacking.includes(path[0] as string) ||
    (path[0] === 'defaultParty' && !fields.classes);
  const problems = contentProblems(data).filter((problem) => !isTold(problem));
  mistakes.push(
    ...merge.mistakes,
    ...problems.slice(0, MOST_MISTAKES + 1).map((problem) => located(problem, data, merge)),
  );
  const doubts = contentDoubts(data).filter(({ path }) => merge.placeOf(path).path.length === path.length);
  return {
    content: mistakes.length === 0 ? (data as Content) : undefined,
    mistakes: inOrder(mistakes),
    warnings: inOrder([...merge.warnings, ...doubts.map((doubt) => located(doubt, data, merge))]),
  };
}

/** After a mistake here, the likeliest campaign, so that the rest of the file is still checked. */
function extended(
  { key, line, value }: YamlEntry,
  edition: YamlEntry | undefined,
  mistakes: Finding[],
): Content | undefined {
  if (looseWord(key) !== 'extends')
    mistakes.push({ line, text: `${key}: ${noSuch('field', key, ['extends'])}` });
  if (value.kind === 'null') return undefined;
  const typed = 'text' in value ? idFrom(withoutCurlyQuotes(value.text).normalize('NFKC')) : '';
  const ids = CAMPAIGNS.map(({ id }) => id);
  const id = best(ids, (each) => -distance(each, typed.slice(0, 40)));
  if (id !== typed) mistakes.push({ line, text: `extends: ${noSuch('campaign of ours', typed, ids)}` });
  if (edition?.value.kind !== 'text') return shippedCampaign(id);
  const pinned = shippedCampaign(id, Number(edition.value.text));
  const editions = editionsOf(id)
    .flatMap((each) => each.edition ?? [])
    .sort();
  const advice =
    editions.length > 0
      ? `try ${listed(editions.map(String), 'or')}`
      : 'it never changes, so leave this line out';
  if (!pinned)
    mistakes.push({
      line: edition.line,
      text: `edition: ${id} has no edition ${quoted(edition.value.text)}; ${advice}`,
    });
  return pinned ?? shippedCampaign(id);
}

/** What a file takes over from a campaign of ours, given what comes of taking over all of it. */
function inherited(ours: Content, merged: FieldValues): FieldValues {
  const base: Record<string, unknown> = {
    ...ours,
    note: undefined,
    firstWording: keepsFirstWording(ours) || undefined,
  };
  // These two tell how many floors there are.
  if (entriesIn(merged.floors).length !== ours.floors.length) base.goal = base.triumph = undefined;
  for (const [table, fields] of Object.entries(NAMED_IN)) {
    if (merged[table] === undefined) continue;
    const kept = new Set(entriesIn(merged[table]).map(({ id }) => id));
    const gone = new Set(entriesIn(base[table]).flatMap(({ id }) => (kept.has(id) ? [] : id)));
    for (const field of gone.size > 0 ? fields : []) base[field] = without(gone, base[field]);
    if (table === 'monsters' && gone.size > 0)
      base.monsters = ours.monsters.map((kind) => ({ ...kind, moves: without(gone, kind.moves) }));
  }
  if (entriesIn(base.defaultParty).length === 0) base.defaultParty = undefined;
  // An opening takes a route, and somebody to stand in it.
  base.floors = entriesIn(base.floors).map(({ opening, ...floor }) =>
    merged.route && entriesIn(opening).length > 0 ? { ...floor, opening } : floor,
  );
  return base;
}

function entriesIn(table: unknown): readonly FieldValues[] {
  return Array.isArray(table) ? (table as FieldValues[]) : [];
}

/** Without the names of these ids, and the summons of them. A group of which nobody is left goes too. */
function without(ids: ReadonlySet<unknown>, value: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value))
    return Object.fromEntries(
      Object.entries(value as FieldValues).map(([field, inner]) => [field, without(ids, inner)]),
    );
  return value
    .filter((item: FieldValues) => !ids.has(item.id ?? item.monster ?? item))
    .map((item) => without(ids, item))
    .filter((item) => !Array.isArray(item) || item.length > 0);
}

/** The order of fields is how a file was typed, and no part of its content. */
function modIdOf(fields: FieldValues): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  const [, high, low] = SeededDice.from(JSON.stringify(fields, sorted)).state;
  return MOD_PREFIX + [high, low].map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** A problem in the file's own terms. One in an inherited value is put on the line of the removal that caused it. */
function located({ path, cause }: Problem, content: FieldValues, merge: Merge): Finding {
  const place = merge.placeOf(path);
  const names = place.name ? [place.name] : [];
  let value: unknown = content;
  for (const [depth, step] of path.entries()) {
    value = (value as Record<PropertyKey, unknown> | undefined)?.[step];
    if (depth >= place.path.length && step !== 'id' && step !== 'verb') names.push(nameOfStep(step, value));
  }
  const isWritten = place.path.length === path.length;
  const finding = (text: string, line: number = place.line): Finding => ({
    line,
    text: `${names.join('.')}: ${text}`,
  });
  const removal = cause.startsWith('there is no') && merge.removed.get(value as string);
  if (removal)
    return finding(
      `${quoted(value as string)} is named here, but line ${removal} removes it`,
      isWritten ? place.line : removal,
    );
  if (!isWritten) return finding(cause, place.name ? place.line : [...merge.removed.values()][0]);
  const isSingle = typeof value === 'number' || typeof value === 'string';
  return finding(
    isSingle && cause.startsWith('must be') ? `${cause}, not ${quoted(`${value as string}`)}` : cause,
  );
}

function nameOfStep(step: PropertyKey, value: unknown): string {
  if (typeof step !== 'number') return fileNameOf(String(step));
  const { id, verb = id } = (value ?? {}) as FieldValues;
  return typeof verb === 'string' ? verb : `${step + 1}`;
}

function inOrder(findings: readonly Finding[]): Finding[] {
  const sorted = findings.toSorted((one, other) => one.line - other.line);
  const firstUntold = sorted[MOST_MISTAKES];
  if (!firstUntold) return sorted;
  return [
    ...sorted.slice(0, MOST_MISTAKES),
    { ...firstUntold, text: `there are more than these ${MOST_MISTAKES}` },
  ];
}
