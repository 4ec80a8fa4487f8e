import { expect, test } from '@jest/globals';
import { CHOICES } from '../../source/storage/settings';
import { cellsOf, lineWidth, type Span, span, spanAt, wrapEnd } from '../../source/ui/graphics/line';
import { capabilitiesOf, depthOf, supportsUnicode } from '../../source/ui/terminal/capabilities';
import { BLANK, rowsOf, textOf } from '../../source/ui/terminal/cells';
import { DEFAULT, indexed, nearestColour } from '../../source/ui/terminal/colours';
import { glyphsOf } from '../support/screen';

test.each([
  ['1;31', { fore: indexed(1), back: DEFAULT, effects: 2 }],
  ['92;104', { fore: indexed(10), back: indexed(12), effects: 0 }],
  ['38;5;208;48;5;1', { fore: indexed(208), back: indexed(1), effects: 0 }],
  ['38;2;0;1;22;48;2;39;7;0', { fore: 0x000116, back: 0x270700, effects: 0 }],
  ['1;2;7;31;42;22;39', { fore: DEFAULT, back: indexed(2), effects: 1 << 7 }],
  ['1;31;0;4', { fore: DEFAULT, back: DEFAULT, effects: 1 << 4 }],
])('the style %s is read, and written so that it reads the same', (codes, pen) => {
  const [row] = rowsOf(`\x1b[${codes}mx\x1b[my`);
  expect(row).toEqual([
    { glyph: 'x', ...pen },
    { ...BLANK, glyph: 'y' },
  ]);
  expect(rowsOf(textOf(row))).toEqual([row]);
});

test('a space keeps its background, and a style lasts across lines', () => {
  const [first, second] = rowsOf('\x1b[31m \x1b[48;2;1;2;3m \nx');
  expect(first).toEqual([BLANK, { ...BLANK, back: 0x010203 }]);
  expect(second).toEqual([{ glyph: 'x', fore: indexed(1), back: 0x010203, effects: 0 }]);
});

test.each([
  ['José', 4],
  ['山田', 4],
  ['👩‍👩‍👧', 2],
  ['किरण', 4],
  ['ｶﾞﾝﾀﾞﾑ', 6],
])('%s takes %d columns, whole', (name, width) => {
  expect([lineWidth([name]), cellsOf([name], 80).length, glyphsOf(cellsOf([name], 80))]).toEqual([
    width,
    width,
    name,
  ]);
});

test('a line that is cut keeps its colours, and never half a glyph', () => {
  const row = cellsOf(['a', { text: '山田山', fore: 0x102030, back: 0 }, 'z'], 5);
  expect(glyphsOf(row)).toBe('a山…');
  expect(row.at(-1)).toEqual({ glyph: '…', fore: 0x102030, back: 0, effects: 0 });
});

test('an escape sequence in a span is shown, not obeyed', () => {
  expect(glyphsOf(cellsOf(['\x1b[31m'], 20))).toBe('\\x1b[31m');
});

test('a column finds its span past wide glyphs', () => {
  expect([0, 1, 2, 3].map((x) => spanAt(['山', span('b')], x)?.text)).toEqual(['山', '山', 'b', undefined]);
});

test.each([
  [0xff8700, 8, indexed(208)],
  [0x201c24, 8, indexed(234)],
  [0xf01010, 4, indexed(9)],
  [indexed(21), 4, indexed(4)],
  [indexed(3), 8, indexed(3)],
  [0x123456, 24, 0x123456],
  [indexed(3), 1, DEFAULT],
] as const)('colour %d at %d bits is the nearest', (colour, depth, nearest) => {
  expect(nearestColour(colour, depth)).toBe(nearest);
});

test.each([
  [{ TERM: 'xterm' }, 4],
  [{ TERM: 'linux' }, 4],
  [{ TERM: 'a-terminal-of-tomorrow' }, 4],
  [{ TERM: 'dumb', COLORTERM: 'truecolor' }, 1],
  [{ TERM: 'xterm-mono' }, 1],
  [{}, 1],
  ...[
    'alacritty',
    'foot',
    'foot-extra',
    'wezterm',
    'xterm-kitty',
    'xterm-ghostty',
    'tmux-direct',
    'xterm-direct256',
  ].map((TERM) => [{ TERM }, 24] as const),
  ...['screen', 'screen.xterm', 'rxvt-unicode', 'st', 'putty', 'konsole'].map(
    (name) => [{ TERM: `${name}-256color` }, 8] as const,
  ),
  [{ TERM: 'screen', COLORTERM: '24bit' }, 24],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', TERM_PROGRAM: 'Apple_Terminal' }, 24],
  [{ TERM: 'xterm-256color', WT_SESSION: '1' }, 24],
  [{ TERM: 'screen-256color', WT_SESSION: '1' }, 8],
  [{ TERM: 'alacritty', FORCE_COLOR: '1' }, 4],
  [{ TERM: 'xterm-256color', CI: 'true', NO_COLOR: '' }, 8],
  [{ TERM: 'tmux-256color', TMUX: 'on' }, 8],
  [{ TERM: 'tmux-256color', TMUX: 'on', COLORTERM: 'truecolor' }, 24],
  [{ TERM: 'xterm', FORCE_COLOR: '3' }, 24],
  [{ COLORTERM: 'truecolor', FORCE_COLOR: '3', NO_COLOR: '1' }, 1],
])('%j has %d bits of colour', (env, depth) => {
  expect(depthOf(env, 'linux')).toBe(depth);
});

test('the settings overrule what the terminal says', () => {
  const env = { TERM: 'xterm', NO_COLOR: '1', LANG: 'C.UTF-8' };
  const depths = CHOICES.colours.map(
    (colours) => capabilitiesOf({ colours, lettersOnly: false }, env, 'linux').depth,
  );
  expect(depths).toEqual([1, 24, 8, 4, 1]);
  expect(capabilitiesOf({ colours: 'rgb', lettersOnly: true }, env, 'linux')).toEqual({
    depth: 24,
    unicode: false,
    keepsLetters: true,
  });
});

test('a locale is Unicode unless it says otherwise', () => {
  const isUnicode = (LANG: string) => supportsUnicode({ LANG }, 'linux');
  const unicode = ['en_IN', 'sr_RS@latin', 'C.utf8', 'de_DE.UTF-8@euro', 'UTF-8'];
  expect([...unicode, 'C', 'POSIX', '', 'en_US.ISO-8859-1', 'de_DE@euro'].filter(isUnicode)).toEqual(unicode);
  expect(supportsUnicode({ LANG: 'en_IN', LC_ALL: 'C' }, 'linux')).toBe(false);
});

test('a message with too few rows fills them with its end', () => {
  const message = { text: 'Medusa uses Tail lash: Kestrel -58. Kestrel has fallen!' };
  const texts = (rows: number) => wrapEnd(message, 44, rows).map(([{ text }]: Span[]) => text);
  expect(texts(2)).toEqual(['Medusa uses Tail lash: Kestrel -58. Kestrel', '  has fallen!']);
  expect(texts(1)).toEqual(['… lash: Kestrel -58. Kestrel has fallen!']);
});
