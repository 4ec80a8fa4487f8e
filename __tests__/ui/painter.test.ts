import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cellsOf, type Line, span } from '../../source/ui/graphics/line';
import { BLANK } from '../../source/ui/terminal/cells';
import { type Depth, nearestColour } from '../../source/ui/terminal/colours';
import { Painter } from '../../source/ui/terminal/painter';
import { Emulator, glyphsOf, looks } from '../support/screen';

const SIZE = { width: 20, height: 3 };

function painting(depth: Depth = 24, unicode = true) {
  const painter = new Painter({ depth, unicode });
  const paint = (...lines: Line[]) =>
    painter.paint(
      lines.map((line) => cellsOf(line, SIZE.width)),
      SIZE,
    );
  return { painter, paint };
}

const pixel = (fore: number, back: number) => ({ text: '▀', fore, back });

test('after any frames, at any depth, the terminal shows the last', async () => {
  const colour = fc.constantFrom(undefined, 0, 0x102030, 0x112131, 0xff8000);
  const part = fc.record({
    text: fc.constantFrom(' ', '   ', 'ab', '▀', '▀▀', '│', '山', 'e\u0301'),
    tone: fc.constantFrom(undefined, undefined, 'quiet', 'accent', 'marked', 'bad' as const),
    fore: colour,
    back: colour,
  });
  const frames = fc.array(fc.array(fc.array(part, { maxLength: 14 }), { maxLength: 3 }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom<Depth>(1, 4, 8, 24), frames, async (depth, all) => {
      const [{ paint }, terminal] = [painting(depth), new Emulator(SIZE)];
      for (const lines of all) {
        const wanted = Array.from({ length: SIZE.height }, (_, y) =>
          Array.from({ length: SIZE.width }, (_, x) => {
            const cell = cellsOf(lines[y] ?? [], SIZE.width)[x] ?? BLANK;
            return { ...cell, fore: nearestColour(cell.fore, depth), back: nearestColour(cell.back, depth) };
          }),
        );
        expect(looks(await terminal.after(paint(...lines)))).toEqual(looks(wanted));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('only what changed is sent, until the screen is cleared', () => {
  const { painter, paint } = painting();
  paint(['same'], ['a long row']);
  expect(paint(['same'], ['a long row'])).toBe('');
  expect(paint(['same'], ['a song now'])).toBe('\x1b[2;3Hs\x1b[4Cn');
  painter.clear();
  expect(paint(['same'])).toBe('\x1b[1;1Hsame');
});

test('only the colour that differs is named, and a cell of one colour needs no foreground', () => {
  expect(painting().paint([pixel(1, 2), pixel(1, 3), pixel(4, 3), pixel(3, 3), pixel(4, 3)])).toBe(
    '\x1b[1;1H\x1b[38;2;0;0;1;48;2;0;0;2m▀\x1b[48;2;0;0;3m▀\x1b[38;2;0;0;4m▀ ▀',
  );
});

test('a change too fine for the terminal sends nothing', () => {
  const { paint } = painting(8);
  expect(paint([pixel(0xff8700, 0)])).toBe('\x1b[1;1H\x1b[38;5;208;48;5;16m▀');
  expect(paint([pixel(0xfe8801, 1)])).toBe('');
});

test('without Unicode every column is still filled', () => {
  expect(painting(1, false).paint([span('╭─山é', 'bad')])).toContain('+-???');
});

test.each(['किरण', 'விஜய்', 'น้ำฝน', 'ｶﾞﾝﾀﾞﾑ', 'लक्ष्मी देवी'])(
  '%s loses no letter, and the border stays put',
  async (name) => {
    const gap = ' '.repeat(16 - cellsOf([name], 20).length);
    const [row] = await new Emulator(SIZE).after(painting().paint(['│ ', name, gap, '│']));
    expect(glyphsOf(row)).toContain(`│ ${name} `);
    expect(row[18].glyph).toBe('│');
  },
);

test('in letters only, signs are ASCII, a name keeps its letters, and the border after it is put in its place', () => {
  const painter = new Painter({ depth: 4, unicode: false, keepsLetters: true });
  const bytes = painter.paint([cellsOf(['│■· Жé山│'], SIZE.width)], SIZE);
  expect(bytes).toBe('\x1b[1;1H\x1b[K|#. Жé山\x1b[1;9H|');
});
