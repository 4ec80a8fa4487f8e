import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { reasonFor } from '../core/faults';
import { LIMITS } from '../core/limits';
import { nearestHint } from '../core/problems';
import { files } from '../host/index';
import { decodeText } from '../import/decode';
import { isLongerThan } from '../import/values';
import { listed, quoted } from '../text/words';
import { inHome } from './folder';
import { readUpTo } from './read-file';

/** The settings that are one of a few values. The first is the default. */
export const CHOICES = {
  motion: ['full', 'fast', 'off'],
  pictures: [true, false],
  mouse: [true, false],
  colours: ['automatic', 'rgb', '256', '16', 'none'],
  /** For a terminal that draws signs such as ■ and ─ two columns wide. */
  lettersOnly: [false, true],
  tips: [true, false],
} as const;

type Choices = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Settings extends Choices {
  /** The keys that the player has chosen, by what they do. */
  readonly keys: Readonly<Record<string, string>>;
  /** The paths of the creature files that the player has loaded. */
  readonly creatures: readonly string[];
  /** The names that were last typed for a draft: the player's own, and that of a friend at the same keyboard. */
  readonly name: string;
  readonly friend: string;
  /** How often each tip has been read. */
  readonly tipsRead: Readonly<Record<string, number>>;
}

/** Names only what is to change, and so do its keys. A key that is undefined goes back to its default. */
export interface SettingsChange extends Partial<Omit<Settings, 'keys'>> {
  readonly keys?: Readonly<Record<string, string | undefined>>;
}

export const DEFAULT_SETTINGS: Settings = {
  motion: 'full',
  pictures: true,
  mouse: true,
  colours: 'automatic',
  lettersOnly: false,
  tips: true,
  keys: {},
  creatures: [],
  name: '',
  friend: '',
  tipsRead: {},
};

type Entries = Readonly<Record<string, unknown>>;

/** All that can be read of the file, whether this version knows it or not. */
interface SettingsFile {
  readonly entries: Entries;
  /** Why the entries may not be the whole of the file. */
  readonly damage?: string;
}

const SIZE_LIMIT = 1024 * 1024;

function settingsPath(): string {
  return inHome('settings.json');
}

/** The settings that can be used, with defaults for the rest, and a warning for each thing that is wrong. */
export function readSettings(): { settings: Settings; warnings: string[] } {
  const warnings: string[] = [];
  let settings = DEFAULT_SETTINGS;
  try {
    const { entries, damage } = parseFile(storedBytes());
    if (damage) warnings.push(damage);
    for (const [name, value] of Object.entries(entries))
      settings = { ...settings, ...settingOf(name, value, (warning) => warnings.push(warning)) };
  } catch (error) {
    warnings.push(reasonFor(error));
  }
  return { settings, warnings };
}

/** Merges a change into the file as it is now, since another window or an editor may have changed it. */
export function saveSettings({ keys, creatures, ...choices }: SettingsChange): void {
  const [path, bytes] = [settingsPath(), storedBytes()];
  const { entries, damage } = parseFile(bytes);
  const merged = {
    ...entries,
    ...choices,
    ...(keys && { keys: withKeys(isObject(entries.keys) ? entries.keys : {}, keys) }),
    // Older versions read a single path, but no list.
    ...(creatures && { creatures: creatures.length > 1 ? creatures : creatures[0] }),
  };
  files.makeFolder(files.home());
  if (damage) files.replace(`${path}.damaged`, bytes);
  files.replace(path, `${JSON.stringify(merged, null, 2)}\n`);
}

/** The player did not ask for this write, so it leaves a damaged file alone, and a failure goes unsaid. */
export function saveTipsRead(tipsRead: Settings['tipsRead']): void {
  try {
    const { entries, damage } = parseFile(storedBytes());
    const further = Object.entries(countsIn(entries.tipsRead)).filter(
      ([id, count]) => count > (tipsRead[id] ?? 0),
    );
    if (!damage) saveSettings({ tipsRead: { ...tipsRead, ...Object.fromEntries(further) } });
  } catch {
    // The tips are given again next time.
  }
}

export function withChange(settings: Settings, { keys = {}, ...others }: SettingsChange): Settings {
  return { ...settings, ...others, keys: withKeys(settings.keys, keys) };
}

/** Changed keys go last, since the later holds where two windows have bound one key. */
function withKeys<Value>(
  old: Readonly<Record<string, Value>>,
  changed: Readonly<Record<string, Value | undefined>>,
): Record<string, Value> {
  const kept = Object.entries(old).filter(([id]) => !Object.hasOwn(changed, id));
  const added = Object.entries(changed).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return Object.fromEntries([...kept, ...added]);
}

function storedBytes(): Buffer {
  return files.kindOf(settingsPath()) ? readUpTo(settingsPath(), SIZE_LIMIT) : Buffer.from('{}');
}

function isObject(value: unknown): value is Entries {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseFile(bytes: Buffer): SettingsFile {
  const { value, damage } = parseJson(bytes);
  return isObject(value)
    ? { entries: value, damage }
    : { entries: {}, damage: damage ?? 'the settings must stand between { and }' };
}

function parseJson(bytes: Buffer): { value: unknown; damage?: string } {
  try {
    // A file as the game writes it needs neither library, and so doesn't slow the launch by loading them.
    return { value: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) };
  } catch {
    const { text } = decodeText(bytes);
    const errors: ParseError[] = [];
    const value: unknown = parse(text.trimEnd() || '{}', errors, { disallowComments: true });
    return { value, damage: errors[0] && describeSyntaxError(errors[0], text) };
  }
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidCommentToken: 'JSON has no comments',
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidUnicode: 'a backslash must be written twice',
};

function describeSyntaxError({ error, offset, length }: ParseError, text: string): string {
  const [code, found] = [printParseErrorCode(error), text.slice(offset, offset + length)];
  // The parser names the token after a stray or a missing comma, which is often on the next line.
  const before = text.slice(0, offset).trimEnd();
  const lineOf = (upTo: string): string => `line ${upTo.split(/\r\n?|\n/).length}`;
  if (before.endsWith(',') && /^[,\]}]$/.test(found)) return `${lineOf(before)}: there is a comma too many`;
  const hint = code === 'InvalidSymbol' ? '; names and words go in straight double quotes' : '';
  const cause = SYNTAX_ERRORS[code] ?? `${quoted(found)} is out of place${hint}`;
  return `${lineOf(code === 'CommaExpected' ? before : text.slice(0, offset))}: ${cause}`;
}

/** What one entry of the file sets. */
function settingOf(name: string, value: unknown, complain: (warning: string) => void): Partial<Settings> {
  if (name === 'keys') {
    if (isObject(value)) return { keys: textsIn(value, complain) };
    complain('"keys" must be like {"quit": "z"}');
  } else if (name === 'creatures') {
    const paths: unknown[] = [value].flat();
    const creatures = paths.filter((path) => typeof path === 'string');
    if (creatures.length < paths.length) complain('"creatures" must be a path, or a list of paths');
    return { creatures };
  } else if (name === 'name' || name === 'friend') {
    if (typeof value === 'string' && !isLongerThan(value, LIMITS.nameLength)) return { [name]: value.trim() };
    complain(`"${name}" must be a name in quotes, of at most ${LIMITS.nameLength} characters`);
  } else if (name === 'tipsRead') {
    if (isObject(value)) return { tipsRead: countsIn(value) };
    complain('"tipsRead" must be like {"poison": 3}');
  } else if (Object.hasOwn(CHOICES, name)) {
    const choices: readonly (string | boolean)[] = CHOICES[name as keyof Choices];
    const word = typeof value === 'string' ? value : JSON.stringify(value);
    const choice = choices.find((each) => String(each) === word.trim().toLowerCase());
    if (choice !== undefined) return { [name]: choice };
    const allowed = choices.map((each) => JSON.stringify(each));
    complain(`"${name}" must be ${listed(allowed, 'or')}, not ${quoted(word)}`);
  } else complain(`there is no setting ${quoted(name)}; ${nearestHint(name, Object.keys(DEFAULT_SETTINGS))}`);
  return {};
}

function textsIn(keys: Entries, complain: (warning: string) => void): Settings['keys'] {
  const texts = Object.entries(keys).filter((entry): entry is [string, string] => {
    const isText = typeof entry[1] === 'string';
    if (!isText) complain(`the key for ${quoted(entry[0])} must be one key in quotes, such as "z"`);
    return isText;
  });
  return Object.fromEntries(texts);
}

function countsIn(value: unknown): Settings['tipsRead'] {
  const entries = Object.entries(isObject(value) ? value : {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'),
  );
}
