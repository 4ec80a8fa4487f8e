import { eastAsianWidth } from 'get-east-asian-width';
import { sum } from '../../core/lists';

/** Latin letters, punctuation, arrows, boxes and blocks: one column each, in every terminal. */
const NARROW = /^[ -~\xa0-\xac\xae-\u024f\u2190-\u2193\u2026\u2500-\u25a0\u25b8\u276f]*$/;

// prettier-ignore
const ASCII: Readonly<Record<string, string>> = {
  '╭': '+', '╮': '+', '╰': '+', '╯': '+', '─': '-', '│': '|', '█': '#', '■': '#', '▓': '#', '▒': '=', '░': '-', '▄': '_', '▀': '"',
  '·': '.', '…': '~', '❯': '>', '▸': '>', '←': '<', '→': '>', '↑': '^', '↓': 'v',
};

let segmenter: Intl.Segmenter | undefined;

export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** The characters as a reader sees them. The full rules are slow to load, so most text does without. */
export function graphemesOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : sum(graphemesOf(text), columnsOf);
}

/** The string-width package does this too, but its table of emoji is slow to load. */
function columnsOf(glyph: string): number {
  if (/^[\p{Mark}\p{Cf}]+$/u.test(glyph)) return 0;
  return /[\u{1f1e6}-\u{1f1ff}]|\ufe0f/u.test(glyph) ? 2 : eastAsianWidth(glyph.codePointAt(0) ?? 0);
}

export function asAscii(glyph: string): string {
  return glyph <= '~' && glyph.length < 2 ? glyph : (ASCII[glyph] ?? '?'.repeat(widthOf(glyph)));
}

export function speaksUnicode(env: NodeJS.ProcessEnv, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : platform !== 'linux';
}
