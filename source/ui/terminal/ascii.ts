import { widthOf } from './glyphs';

// prettier-ignore
const ASCII: Readonly<Record<string, string>> = {
  '╭': '+', '╮': '+', '╰': '+', '╯': '+', '─': '-', '━': '=', '│': '|', '█': '#', '■': '#', '□': 'o', '▓': '#', '▒': '=', '░': '-', '▄': '_', '▀': '"',
  '◆': '*', '◇': 'o', '·': '.', '…': '~', '❯': '>', '▸': '>', '←': '<', '→': '>', '↑': '^', '↓': 'v',
};

export function asAscii(glyph: string): string {
  return glyph <= '~' && glyph.length < 2 ? glyph : (ASCII[glyph] ?? '?'.repeat(widthOf(glyph)));
}

/** A locale that names no encoding, such as en_IN, is taken for UTF-8. C, POSIX and the old @euro ones are not. */
export function speaksUnicode(env: NodeJS.ProcessEnv, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) || !/^(C|POSIX)$|\.|@euro/.test(locale) : platform !== 'linux';
}
