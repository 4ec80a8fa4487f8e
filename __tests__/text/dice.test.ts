import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LoadedDice, SeededDice } from '../../source/core/dice';
import { InputError } from '../../source/core/input-error';
import { parseDice } from '../../source/import/creature-table';
import { diceText } from '../../source/text/arena/species';
import { ScriptedDice } from '../support/dice';

const read = (text: string) => parseDice(text, 'attack');
const extremes = (sum) => [new LoadedDice('lowest').roll(sum), new LoadedDice('highest').roll(sum)];

test.each([
  ['2d6+3', '2d6+3'],
  ['d20 - 1', '1d20-1'],
  ['1d4 + 1D8', '1d8+1d4'],
  ['+2 + 2 d 6 − 5 + d6', '3d6-3'],
  ['4', '4'],
  ['4.0', '4'],
  ['4E+00', '4'],
  ['0', '0'],
  ['20d100', '20d100'],
  ['19d100+100', '19d100+100'],
])('%s is read as %s', (text, meant) => expect(diceText(read(text))).toBe(meant));

test.each([
  ...['', '2d', '2d6+', '2d6 3', '2d6++3', '2d6*2', '1.5', 'lots'].map((text) => [text, 'such as 2d6']),
  ...['0d6', '1d0', '11d6+10d4', '20d100+1', '2001', '1d6-2001'].map((text) => [text, 'up to 20d100']),
  ['1d8-1d4', 'subtract only numbers'],
])('"%s" is refused', (text, cause) => expect(() => read(text)).toThrow(cause));

test('a roll is its dice and its number, and never below 0', () => {
  expect(new ScriptedDice([8, 3]).roll(read('1d8+1d4+2'))).toBe(13);
  expect(new ScriptedDice([1]).roll(read('1d4-3'))).toBe(0);
});

test('seeded dice roll a sum as they would its dice one by one', () => {
  const [together, singly] = [SeededDice.from('x'), SeededDice.from('x')];
  for (let roll = 0; roll < 200; roll++)
    expect(together.roll(read('2d6+1d100'))).toBe(
      singly.between(1, 100) + singly.between(1, 6) + singly.between(1, 6),
    );
});

test('any sum rolls from its lowest to its highest, however it is spaced', () => {
  const dice = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 99 }));
  const term = fc.oneof(
    dice.map(([count, sides]) => ({ text: `+ ${count}d${sides}`, low: count, high: count * sides })),
    fc.integer({ min: -99, max: 99 }).map((n) => ({ text: n < 0 ? `- ${-n}` : `+${n}`, low: n, high: n })),
  );
  fc.assert(
    fc.property(fc.array(term, { minLength: 1, maxLength: 5 }), fc.constantFrom('', ' '), (terms, gap) => {
      const total = (end) =>
        Math.max(
          0,
          terms.reduce((sum, each) => sum + each[end], 0),
        );
      expect(extremes(read(terms.map(({ text }) => text).join(gap)))).toEqual([total('low'), total('high')]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('any text is either refused as a mistake, or dice within the limits that read back from their own text', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'00112369dd+- e.,D'), maxLength: 8 });
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
      let sum;
      try {
        sum = read(text);
      } catch (error) {
        return error instanceof InputError;
      }
      accepted++;
      expect(read(diceText(sum))).toEqual(sum);
      return extremes(sum).every((roll) => Number.isInteger(roll) && roll >= 0 && roll <= 2000);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(100);
});
