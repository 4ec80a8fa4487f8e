// YAML as a tree that knows its lines. Every value stays text until the format says what it is.

import {
  Composer,
  type CST,
  Document,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { CAMPAIGN_LIMITS } from '../../core/limits';
import { quoted, withCommas } from '../../text/words';
import type { Finding } from '../findings';

export interface YamlEntry {
  readonly key: string;
  readonly line: number;
  readonly value: YamlValue;
}

/** `empty` is a key with nothing after it. To YAML that is null too, but few who type it mean that. */
export type YamlValue = {
  readonly line: number;
  /** A comment that looks like the rest of the value, as in `Rat #1`. */
  readonly cutOff?: string;
} & (
  | { readonly kind: 'null' | 'empty' }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly YamlValue[] }
  | { readonly kind: 'map'; readonly entries: readonly YamlEntry[] }
);

/** The text can't be read on from here. */
export class YamlMistakes extends Error {
  constructor(readonly findings: readonly Finding[]) {
    super(findings[0]?.text);
  }
}

function refusal(line: number, text: string): YamlMistakes {
  return new YamlMistakes([{ line, text }]);
}

const IN_QUOTES = 'put a text with signs in it in "quotes"';
const OUT_OF_LINE = 'this line is not indented like those that it belongs with';
const TOO_LONG = `the file is past the limit of ${withCommas(CAMPAIGN_LIMITS.values)} values`;
const TOO_DEEP = `this is nested past the limit of ${CAMPAIGN_LIMITS.depth} levels`;
const NO_COLON = 'a colon and a space must follow the name of a field';

const CAUSES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `a second colon follows: either the next line is indented too far, or ${IN_QUOTES}`,
  MULTILINE_IMPLICIT_KEY: NO_COLON,
  BAD_SCALAR_START: `a text can't begin with this sign; ${IN_QUOTES}`,
  TAG_RESOLVE_FAILED: `a campaign is only data, and has no tags; ${IN_QUOTES}`,
};
const CLOSERS: Readonly<Partial<Record<string, string>>> = { '[': ']', '{': '}', '"': '"', "'": "'" };
/** A value with its signs and its space takes about so many of the lexer's pieces. */
const LEXEMES_PER_VALUE = 4;

export function readYaml(typed: string): YamlValue {
  // Text that was copied from a page has spaces that don't break, and may have its fence.
  const text = typed
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replaceAll('\xa0', ' ')
    .replace(/^```\w* *$/gm, '');
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  const [document, second] = composer.compose(tokensIn(text, lines), true, text.length);
  if (!document) return { kind: 'empty', line: 1 };
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error) throw new YamlMistakes(slipsIn(text, document, error, lineAt));
  if (second?.contents && !isScalar(second.contents))
    throw refusal(lineAt(second.range[0]), 'a second document begins here, and a file holds one campaign');
  return new TreeBuilder(text, lineAt).valueOf(document.contents, 1).value;
}

/** One slip of the syntax makes nonsense of what follows, so only the first is told, or else every tab. */
function slipsIn(
  text: string,
  document: Document,
  { code, message, pos }: YAMLError,
  lineAt: (offset: number) => number,
): Finding[] {
  const tabbed = text.split('\n').flatMap((line, index) => (/^ *\t\s*[^\s#]/.test(line) ? index + 1 : []));
  if (tabbed.length > 0)
    return tabbed.map((line) => ({ line, text: 'this line is indented with a tab; use spaces' }));
  let unclosed: number | undefined;
  visit(document, {
    Value(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const closer = (isScalar(node) || node.flow) && CLOSERS[text.charAt(start)];
      if (closer && start <= pos[0] && text.charAt(end - 1) !== closer) unclosed = start;
    },
  });
  if (unclosed !== undefined)
    return [{ line: lineAt(unclosed), text: `the ${text.charAt(unclosed)} here is never closed` }];
  const line = lineAt(pos[0]);
  const typed = text.split('\n')[line - 1] ?? '';
  if (/^ *-[a-z{]/i.test(typed)) return [{ line, text: 'a space must follow the "-"' }];
  if (/^ *[–—•] /.test(typed)) return [{ line, text: 'an item of a list begins with a plain "-"' }];
  if (/: +[“„‘][^”’]*: /.test(typed))
    return [{ line, text: 'curly quotes do not hold a text together; use straight "quotes"' }];
  const familiar = /same column|without - indicator/.test(message)
    ? OUT_OF_LINE
    : message.startsWith('Implicit map keys need') && NO_COLON;
  return [{ line, text: CAUSES[code] ?? (familiar || `this is not YAML: ${message.slice(0, 100)}`) }];
}

/** Stops at what is too deep or too long before the composer, which recurses and is slow, sees it. */
function* tokensIn(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let lexemes = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    if (parser.stack.length > CAMPAIGN_LIMITS.depth + 2) throw refusal(lines.lineStarts.length, TOO_DEEP);
    if (++lexemes > LEXEMES_PER_VALUE * CAMPAIGN_LIMITS.values)
      throw refusal(lines.lineStarts.length, TOO_LONG);
  }
  yield* parser.end();
}

interface Built {
  readonly value: YamlValue;
  /** How many values it holds, with those of its aliases. */
  readonly size: number;
}

class TreeBuilder {
  private readonly anchors = new Map<string, Built>();
  private aliases = 0;
  private values = 0;

  constructor(
    private readonly text: string,
    private readonly lineAt: (offset: number) => number,
  ) {}

  valueOf(node: ParsedNode | null, lineOfKey: number): Built {
    if (!node) return { value: { kind: 'empty', line: lineOfKey }, size: 1 };
    const [line, before] = [this.lineAt(node.range[0]), this.values];
    const value = this.plainValueOf(node, line);
    if (++this.values > CAMPAIGN_LIMITS.values)
      throw refusal(line, this.aliases > 0 ? `with its aliases, ${TOO_LONG}` : TOO_LONG);
    const built = { value, size: this.values - before };
    if (node.anchor) this.anchors.set(node.anchor, built);
    return built;
  }

  private plainValueOf(node: ParsedNode, line: number): YamlValue {
    if (isAlias(node)) return this.aliased(node.source, line);
    if (isSeq(node))
      return { kind: 'list', line, items: node.items.map((item) => this.valueOf(item, line).value) };
    if (isMap(node)) return { kind: 'map', line, entries: this.entriesOf(node.items, line) };
    const text = node.source;
    if (node.type !== 'PLAIN') return { kind: 'text', line, text };
    const cutOff = /^ *(#[^\s#].*)/.exec(this.text.slice(node.range[1]))?.[1];
    if (/^(null|~|)$/i.test(text)) return { kind: text ? 'null' : 'empty', line, cutOff };
    return { kind: 'text', line, text, cutOff };
  }

  /** An anchor is known only once its value has ended, so no value can hold itself. */
  private aliased(anchor: string, line: number): YamlValue {
    const built = this.anchors.get(anchor);
    if (!built)
      throw refusal(line, `the alias ${quoted(`*${anchor}`)} has no anchor before it; ${IN_QUOTES}`);
    if (++this.aliases > CAMPAIGN_LIMITS.aliases)
      throw refusal(line, `this is past the limit of ${CAMPAIGN_LIMITS.aliases} aliases`);
    this.values += built.size;
    return built.value;
  }

  /** `<<` takes over the entries of another map, but for those that this one has too. */
  private entriesOf(
    pairs: readonly { key: ParsedNode | null; value: ParsedNode | null }[],
    lineOfMap: number,
  ): YamlEntry[] {
    const entries = pairs.map((pair) => {
      const { value: key } = this.valueOf(pair.key, lineOfMap);
      if (key.kind !== 'text') throw refusal(key.line, 'a name must stand before the colon');
      return {
        key: key.text.normalize('NFKC'),
        line: key.line,
        value: this.valueOf(pair.value, key.line).value,
      };
    });
    const own = new Set(entries.map(({ key }) => key));
    return entries.flatMap((entry) =>
      entry.key === '<<' && entry.value.kind === 'map'
        ? entry.value.entries.filter(({ key }) => !own.has(key))
        : entry,
    );
  }
}

/** Whatever holds only single values goes on one line. */
export function writeYaml(data: object, heading: string): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${heading}`;
  visit(document, {
    Map: (_, map) =>
      void (map.flow = map.items.every(({ value }) => isScalar(value) && String(value.value).length < 20)),
    Seq: (_, list) => void (list.flow = list.items.every(isScalar)),
  });
  return document.toString({ lineWidth: 0 });
}
