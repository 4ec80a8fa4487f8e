import { graphemesOf, widthOf } from './glyphs';

/** One column of the screen. The second column of a wide glyph has no glyph of its own. */
export interface Cell {
  readonly glyph: string;
  /** SGR parameters, such as "1;31"; empty for plain text. */
  readonly style: string;
}

export const BLANK: Cell = { glyph: ' ', style: '' };

// eslint-disable-next-line no-control-regex -- it finds escape sequences
const SGR = /\x1b\[([\d;]*)m/;
/** The codes that each "off" code ends. */
const ENDS: Readonly<Record<string, RegExp>> = { '': /./, 0: /./, 22: /^[12]$/, 27: /^7$/, 39: /^[39]\d$/ };
const CACHED_LINES = 500;

const cache = new Map<string, readonly Cell[]>();

/** Splits one line of styled text into columns. Most lines recur from frame to frame. */
export function cellsOf(line: string): readonly Cell[] {
  let cells = cache.get(line);
  if (!cells) {
    if (cache.size === CACHED_LINES) cache.clear();
    cache.set(line, (cells = parse(line)));
  }
  return cells;
}

function parse(line: string): Cell[] {
  const cells: Cell[] = [];
  let codes: string[] = [];
  line.split(SGR).forEach((part, index) => {
    if (index % 2 === 1) {
      for (const code of part.split(';'))
        codes = ENDS[code] ? codes.filter((active) => !ENDS[code]?.test(active)) : [...codes, code];
      return;
    }
    const style = codes.join(';');
    for (const glyph of graphemesOf(part)) {
      const width = widthOf(glyph);
      if (width > 0) cells.push(glyph === ' ' && !codes.includes('7') ? BLANK : { glyph, style });
      for (let column = 1; column < width; column++) cells.push({ glyph: '', style });
    }
  });
  return cells;
}

export function switchTo(style: string): string {
  return style === '' ? '\x1b[m' : `\x1b[0;${style}m`;
}

export function textOf(cells: readonly Cell[]): string {
  let [text, style] = ['', ''];
  for (const cell of cells) {
    if (cell.style !== style) text += switchTo((style = cell.style));
    text += cell.glyph;
  }
  return style === '' ? text : text + switchTo('');
}
