import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import scenery from '../../assets/scenery.json' with { type: 'json' };
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { CLEAR } from '../../source/core/picture';
import { Canvas } from '../../source/ui/graphics/canvas';
import { lineWidth } from '../../source/ui/graphics/line';
import { backdrop, coloursOf } from '../../source/ui/graphics/scenery';
import { creatureSprite, spriteOf } from '../../source/ui/graphics/sprites';
import { drawStage, scaleFor, spread } from '../../source/ui/graphics/stage';
import { indexed, nearestColour } from '../../source/ui/terminal/colours';
import { pixelsOf, SETTING } from '../support/pictures';

const [RED, BLUE] = [0xff0000, 0x0000ff];
const of = (...rows: string[]) => Canvas.of(rows, { r: '#ff0000', b: '#0000ff' });
const PLACES = Object.keys(scenery.places);

test('two pixels make a cell, like cells make one span, and what is clear keeps the background', () => {
  expect(of('rrrr..', 'bbr.b.').lines).toEqual([
    [
      { text: '▀▀', fore: RED, back: BLUE },
      { text: ' ', back: RED },
      { text: '▀', fore: RED },
      { text: '▄', fore: BLUE },
      { text: ' ' },
    ],
  ]);
});

test('the next frame keeps the lines that look the same, and only those', () => {
  const last = new Canvas(4, 8).write('x', 0, 6, RED);
  const before = last.linesAfter(undefined);
  const next = new Canvas(4, 8).fill(BLUE, 3, 3, 1).write('y', 0, 4, RED);
  const after = next.linesAfter(last);
  expect(after).toEqual(next.lines);
  expect(after.map((line, row) => line === before[row])).toEqual([true, false, false, false]);
});

test('a sprite is mirrored and scaled, and cut off at the edge instead of wrapping', () => {
  const canvas = new Canvas(5, 3).draw(of('r.b'), -1, 1, { scale: 2, isMirrored: true });
  expect(pixelsOf(canvas)).toEqual(pixelsOf(of('.....', 'b..rr', 'b..rr')));
});

test('words, however odd and wherever put, leave every line as wide as the picture', () => {
  const word = fc.constantFrom('-6', '勇者', 'x'.repeat(30), '\x1b[2J', '');
  const place = fc.integer({ min: -9, max: 30 });
  fc.assert(
    fc.property(fc.array(fc.tuple(word, place, place)), (labels) => {
      const canvas = new Canvas(20, 4).fill(BLUE, 3, 0, 9);
      for (const [text, x, y] of labels) canvas.write(text, x, y, RED);
      expect(canvas.lines.map(lineWidth)).toEqual([20, 20]);
    }),
    { seed: 1 },
  );
  expect(new Canvas(6, 2).write('-12', 9, -5, RED).lines[0].map((part) => part['text'])).toEqual([
    '   ',
    '-12',
  ]);
});

test.each(['dragon', 'constructor'])('the unknown id %s gets the stand-in, and the plain dungeon', (id) => {
  expect(spriteOf('heroes', id)).toBe(spriteOf('monsters', 'unknown'));
  expect(coloursOf(id)).toEqual(coloursOf('dungeon'));
});

test('a custom creature keeps its look, which follows its name and its abilities', () => {
  const look = (name: string, abilities = {}) =>
    pixelsOf(creatureSprite({ ...STANDARD_SPECIES[1], id: 'custom', name, abilities }).image).join();
  expect(look('Phoenix')).toBe(look('Phoenix'));
  const marked = ['charm', 'glare', 'mob', 'revive'].map((ability) => look('Orc', { [ability]: 5 }));
  expect(new Set([...marked, ...['Orc', 'Elf', 'Phoenix', 'Basilisk'].map((name) => look(name))]).size).toBe(
    8,
  );
});

test('a custom creature that is named after a monster looks like it', () => {
  expect(creatureSprite({ ...STANDARD_SPECIES[1], id: 'troll', name: 'Troll' })).toBe(
    spriteOf('monsters', 'troll'),
  );
});

test.each(PLACES)('%s is opaque at any size, and two flat colours where there are only 16', (place) => {
  for (const [width, height, scale] of [
    [37, 14, 1],
    [200, 45, 3],
  ]) {
    expect(pixelsOf(backdrop({ place, width, height, scale, depth: 24 }))).not.toContain(CLEAR);
    expect(new Set(pixelsOf(backdrop({ place, width, height, scale, depth: 4 as const }))).size).toBe(2);
  }
});

test.each(PLACES.filter((place) => !['dungeon', 'arena'].includes(place)))(
  'in 256 colours, %s has a hue above its floor',
  (place) => {
    const aboveFloor = pixelsOf(backdrop({ place, width: 80, height: 18, scale: 1, depth: 8 })).slice(
      0,
      80 * 14,
    );
    const [firstGrey, lastBlack] = [indexed(232), indexed(16)];
    const hued = aboveFloor
      .map((colour) => nearestColour(colour, 8))
      .filter((shown) => shown > lastBlack && shown < firstGrey);
    expect(hued.length / aboveFloor.length).toBeGreaterThan(0.08);
  },
);

test('a torch is left out where a figure would stand in front of its flame', () => {
  const setting = { ...SETTING, place: 'dungeon', width: 28, height: 14 };
  const hasFlame = (x: number) =>
    pixelsOf(drawStage(setting, [{ id: 'a', sprite: spriteOf('monsters', 'bat'), x }])).some(
      (colour, index) => colour === coloursOf('dungeon').light && Math.abs((index % 28) - 27) < 3,
    );
  expect([hasFlame(14), hasFlame(26)]).toEqual([true, false]);
});

test('no two places look alike', () => {
  expect(new Set(PLACES.map((place) => pixelsOf(backdrop({ ...SETTING, place })).join())).size).toBe(
    PLACES.length,
  );
});

test('a figure faces the way that it is told, and leaves no trace on the next picture', () => {
  const flat = { ...SETTING, width: 12, depth: 4 as const };
  const empty = pixelsOf(drawStage(flat, []));
  const facing = (way) =>
    drawStage(flat, [{ id: 'a', sprite: spriteOf('monsters', 'wolf'), x: 6, facing: way }]);
  expect(pixelsOf(facing('left'))).toEqual(pixelsOf(facing(undefined)));
  expect(pixelsOf(facing('right'))).not.toEqual(pixelsOf(facing('left')));
  expect(pixelsOf(facing('right'))).toEqual(
    pixelsOf(new Canvas(12, 14).draw(facing('left'), 0, 0, { isMirrored: true })),
  );
  expect(pixelsOf(drawStage(flat, []))).toEqual(empty);
});

test('figures grow only as far as both the width and the height allow', () => {
  expect([scaleFor(80, 7, 5), scaleFor(160, 13, 5), scaleFor(160, 12, 5), scaleFor(120, 30, 5)]).toEqual([
    1, 2, 1, 1,
  ]);
  expect(spread(2, 40, 10)).toEqual([20, 40]);
});
