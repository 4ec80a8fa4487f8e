import { KEY } from '../../__tests__/support/session';
import type { Dice } from '../../source/core/dice';

/** Bytes for the program, or a new size for its window. */
export type Input = string | { readonly cols: number; readonly rows: number };

const NAMED: Readonly<Record<string, string>> = {
  '←': KEY.left,
  '↑': KEY.up,
  '↓': KEY.down,
  '→': KEY.right,
  Enter: KEY.enter,
  Tab: KEY.tab,
  Space: ' ',
  Home: KEY.home,
  End: KEY.end,
  PgUp: '\x1b[5~',
  PgDn: '\x1b[6~',
  Delete: '\x1b[3~',
};

// Nothing here can lead a path out of the working directory: there is no slash, backslash or tilde, and no O, which
// after Esc makes the keypad's slash of an o.
const LETTERS = [...'abcdefghijklmnoprstuvwxyzADSXY0+-=_?!,:"%é勇фσש', '👩‍👩‍👧', '\u0308'];
const CONTROLS = [
  ...'\x01\x02\x04\x05\x06\b\v\n\x15\x17\x19\x1a\x7f\0',
  '\x1bb',
  '\x1bd',
  '\x1b[1;5D',
  '\x1b[15~',
  '\x1b[Z',
];
// prettier-ignore
const WORDS = [
  '1', '2', '3', '4', '0', '-1', '20', '33', '1e9', '5x5', '30x6', '100x100', '4x4', 'Ada', 'Zoe\u0308', '=1+1', 'a,"b',
  '勇者'.repeat(12), '👩‍👩‍👧', 'किरण', '\u202eabc', '__proto__', ' ', 'x'.repeat(60), 'long '.repeat(900),
  'roster.csv', 'league.csv', 'creatures.csv', 'menagerie.csv', 'grudge-match.csv', 'odd.csv', 'bad.csv',
];

export function weighted<Item>(dice: Dice, choices: readonly (readonly [number, Item])[]): Item {
  return dice.pick(choices.flatMap(([weight, item]) => Array<Item>(weight).fill(item)));
}

export function playableSize(dice: Dice): Exclude<Input, string> {
  if (dice.chance(40)) return { cols: 80, rows: 24 };
  return { cols: dice.between(80, dice.pick([100, 220])), rows: dice.between(24, dice.pick([32, 70])) };
}

function mouse(button: number, x: number, y: number): string {
  const report = `\x1b[<${button};${x + 1};${y + 1}`;
  return button < 64 ? `${report}M${report}m` : `${report}M`;
}

/** What the key bar offers, but for leaving. */
function keysOffered(bar: string): string[] {
  const names = bar
    .trim()
    .split(/ {2}/)
    .flatMap((entry) => entry.split(' ')[0].split('/'));
  return names
    .flatMap(
      (name) => NAMED[name] ?? (/^[←↑↓→]+$/.test(name) ? [...name].map((arrow) => NAMED[arrow]) : name),
    )
    .filter((key) => Object.values(NAMED).includes(key) || (LETTERS.includes(key) && key !== '?'));
}

/** Random, but leaning to what this screen has a use for, so that the monkey gets somewhere. */
export function nextInput(dice: Dice, rows: readonly string[], mayGoBack: boolean): Input {
  const screen = rows.join('\n');
  const isTyping = /❯ .*█/.test(screen);
  const y = dice.between(0, rows.length - 1);
  const words = [...rows[y].matchAll(/\w+/g)].map(({ index }) => index);
  return weighted<() => Input>(dice, [
    [50, () => dice.pick([KEY.enter, ...keysOffered(rows.at(-1) ?? '')])],
    [isTyping ? 40 : 20, () => KEY.enter],
    [24, () => String(dice.between(1, dice.pick([4, 9])))],
    [20, () => dice.pick(Object.values(NAMED))],
    [16, () => dice.pick(LETTERS)],
    [isTyping ? 20 : 4, () => dice.pick(CONTROLS)],
    [isTyping ? 60 : 0, () => `\x15${dice.pick(WORDS)}${dice.pick(['', KEY.enter, KEY.enter])}`],
    [
      isTyping ? 8 : 2,
      () => `\x1b[200~${dice.draw(WORDS, 2).join(dice.pick(['\r', '\t', '\x1b[2J']))}\x1b[201~`,
    ],
    [mayGoBack ? 8 : 1, () => KEY.escape],
    [20, () => mouse(0, dice.pick([0, ...words]), y)],
    [8, () => mouse(dice.pick([0, 0, 0, 1, 2]), dice.between(0, rows[y].length + 5), y)],
    [8, () => mouse(dice.pick([64, 65]), dice.between(0, 79), y)],
    [screen.startsWith('Too small') || !screen.includes('\n ') ? 200 : 4, () => playableSize(dice)],
    [1, () => ({ cols: dice.pick([2, 3, 40, 79, 120]), rows: dice.pick([1, 2, 10, 23]) })],
  ])();
}

// prettier-ignore
const COMMANDS = [
  'n', 'e', 's', 'w', 'o', 'o', 'a', 'f', 'u', 'l', 'p', 'c', 'x', 'm', 'y', 'h', 'look all', 'log', 'random', 'fame', 'more',
];

/** A line for plain mode, leaning to the numbers and words that were last said. */
export function nextLine(dice: Dice, said: string): string {
  const number = (): number => dice.between(1, dice.pick([3, 6, 15]));
  const word = (): string => dice.pick(said.match(/\b(?!quit\b|q\b)[a-z]+/gi) ?? ['help']).toLowerCase();
  return weighted<() => string>(dice, [
    [30, () => String(number())],
    [20, () => ''],
    [12, () => dice.pick(COMMANDS)],
    [10, word],
    [6, () => `${word()} ${number()}`],
    [4, () => dice.draw([1, 2, 3, 4], dice.between(2, 4)).join(' ')],
    [/path/i.test(said) ? 60 : 8, () => dice.pick(WORDS)],
    [2, () => dice.draw([...LETTERS, ...CONTROLS.filter((key) => key !== '\n')], 4).join('')],
    [4, () => 'back'],
    [1, () => 'menu'],
  ])();
}
