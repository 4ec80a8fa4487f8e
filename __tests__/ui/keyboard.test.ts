import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import type { Key } from '../../source/host/keys';
import { Keyboard } from '../../source/host/node/keyboard';

/** A number among the chunks is a silence of so many milliseconds. */
function keysOf(chunks: readonly (string | Buffer | number)[], isTyping = false) {
  const keys: Key[] = [];
  const keyboard = new Keyboard((key) => keys.push(key));
  for (const chunk of chunks)
    if (typeof chunk === 'number') jest.advanceTimersByTime(chunk);
    else keyboard.feed(Buffer.from(chunk), isTyping);
  return keys;
}

const namesOf = (...chunks: (string | Buffer | number)[]) => keysOf(chunks).map(({ name }) => name);

// prettier-ignore
const SENT: [bytes: string, names: string[]][] = [
  ['a', ['a']], ['Q', ['q']], [' ', ['space']], ['?', ['?']], ['\r', ['return']], ['\n', ['return']], ['\t', ['tab']],
  ['ф', ['a']], ['Й', ['q']], ['і', ['s']], ['Σ', ['s']], ['ο', ['o']], ['ש', ['ש']], ['😀', ['😀']],
  ['\x1b[A', ['up']], ['\x1bOB', ['down']], ['\x1b[1;2C', ['right']], ['\x1b[1;5D', ['ctrl+left']], ['\x1b[1;3D', ['alt+left']],
  ['\x1b[3~', ['delete']], ['\x7f', ['backspace']], ['\x17', ['ctrl+w']], ['\x1bOP', ['f1']],
  ['\x1bb', ['alt+b']], ['\x1b\x7f', ['alt+backspace']], ['\x1b\x1b[D', ['alt+left']],
  ['\x1bOM', ['return']], ['\x1bOr', ['2']], ['\x1bOx', ['8']], ['\x1bOk', ['+']],
  ['\x1b[<0;5;7M', ['click']], ['\x1b[<0;5;7m', []], ['\x1b[<2;5;7M', []], ['\x1b[<32;5;7M', []], ['\x1b[<66;5;7M', []],
  ['\x1b[<64;200;50M', ['wheel-up']], ['\x1b[<81;1;1M', ['wheel-down']], ['\x1b[Maqq', ['wheel-down']], ['\x1b[M#ad', []],
  ['\x1b\x1b[<0;5;7M', ['escape', 'click']], ['\x1b[200~q\r\x1b[Aq\x1b[201~', ['paste']],
];

test.each(SENT)('%j is %j', (bytes, names) => {
  expect(namesOf(bytes)).toEqual(names);
});

test('a letter types itself, whichever key it counts as', () => {
  expect(keysOf(['Aф \x1bOq']).map(({ text }) => text)).toEqual(['A', 'ф', ' ', '1']);
});

test('a click tells its cell, counted from 0', () => {
  expect(keysOf(['\x1b[<0;250;7M\x1b[M !"']).map(({ point }) => point)).toEqual([
    { x: 249, y: 6 },
    { x: 0, y: 1 },
  ]);
});

test('Alt can be taken apart into Esc and a key', () => {
  expect(keysOf(['\x1b1\x1b\x1b[A']).map(({ apart }) => apart?.map(({ name }) => name))).toEqual([
    ['escape', '1'],
    ['escape', 'up'],
  ]);
});

test('a mouse report that breaks off takes no key with it', () => {
  expect(namesOf('\x1b[<0;5', 'o1')).toEqual(['o', '1']);
});

test('an old-form click works to column 223, and one beyond is nothing', () => {
  const click = (x: number, y: number) => Buffer.from([0x1b, 0x5b, 0x4d, 32, x, y, 0x6f]);
  for (let column = 1; column <= 223; column++)
    expect(keysOf([click(32 + column, 32 + 130)]).map(({ name, point }) => point ?? name)).toEqual([
      { x: column - 1, y: 129 },
      'o',
    ]);
  expect(namesOf(click(0, 0x31))).toEqual(['o']);
});

test('a letter is whole though its bytes come apart', () => {
  const bytes = [...Buffer.from('é\x1b[200~山\x1b[201~')].map((byte) => Buffer.of(byte));
  expect(keysOf(bytes).map(({ text }) => text)).toEqual(['é', '山']);
});

describe('on a link that stalls', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  test.each([100, 10_000])('a paste ends though its end marker waits %d ms at any byte', (ms) => {
    const end = '\x1b[201~';
    for (let cut = 1; cut < end.length; cut++) {
      const keys = keysOf([`\x1b[200~q1${end.slice(0, cut)}`, ms, end.slice(cut), 'o']);
      expect(keys.map(({ text }) => text)).toEqual(['q1', 'o']);
    }
  });

  test('a paste whose end is lost does not keep the keyboard', () => {
    expect(namesOf('\x1b[200~q1', 3000, 'o')).toEqual(['paste', 'o']);
  });
});

test.each([
  [['[<0;12;7M'], []],
  [['[', '<0;12;7m'], []],
  [['[M 12'], []],
  [['[A'], []],
  [['OB'], []],
  [['[200~q1\x1b[201~'], ['paste']],
  [['12'], ['1', '2']],
])('when %j comes after its Escape has been taken for the key, it is %j', async (rest, names) => {
  const keys: string[] = [];
  // Node's parser keeps its own time, which fake timers don't reach.
  const keyboard = await new Promise<Keyboard>((escaped) => {
    const made: Keyboard = new Keyboard(({ name }) => {
      keys.push(name);
      escaped(made);
    });
    made.feed(Buffer.from('\x1b'), false);
  });
  for (const chunk of [...rest, 'o']) keyboard.feed(Buffer.from(chunk), false);
  expect(keys).toEqual(['escape', ...names, 'o']);
});

test('lines pasted without marks are one paste in a field, and keys elsewhere', () => {
  expect(keysOf(['one \r two\r'], true).map(({ text }) => text)).toEqual(['one two']);
  expect(namesOf('ab\rcd')).toEqual(['a', 'b', 'return', 'c', 'd']);
});

test('keys and clicks are read the same however they are run together or split', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SENT)), fc.infiniteStream(fc.boolean()), (sent, cuts) => {
      const chunks = [''];
      for (const character of sent.map(([bytes]) => bytes).join(''))
        chunks.push(cuts.next().value ? character : chunks.pop() + character);
      expect(namesOf(...chunks)).toEqual(sent.flatMap(([, names]) => names));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('after any input, no key has typed a control character, and Ctrl+C still gets through', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '\x1b',
      '\x1b[',
      '\x1bO',
      '\x1b[<',
      '\x1b[M',
      '\x1b[200~',
      '\x1b[201~',
      ';',
      '0',
      'M',
      '~',
    ),
    fc.string({ unit: 'binary-ascii' }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.boolean(), (chunks, isTyping) => {
      // The first may end an unfinished escape sequence.
      const keys = keysOf([...chunks, '\x03', '\x03'], isTyping);
      expect(keys.at(-1)?.name).toBe('ctrl+c');
      expect(keys.filter(({ name, text = '' }) => name !== 'paste' && /\p{Cc}/u.test(text))).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
