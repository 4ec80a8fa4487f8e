import { describe, expect, test } from '@jest/globals';
import { GAMES } from '../../source/games';
import { run } from '../support/program';

const typed = (...lines: string[]) => ({ input: `${lines.join('\n')}\n` });
const blanks = (count: number) => Array<string>(count).fill('');
const commandsIn = (home: string) =>
  run('replay --json', { home })
    .lines()
    .map(({ command }) => command)
    .slice(1);

describe('short commands and blank lines', () => {
  const keys = typed('n', 'e', 'south', 'w', '');

  test('are moves with --plain', () => {
    const { home } = run('dungeon --plain --seed a --size 40x40', keys);
    expect(commandsIn(home)).toEqual(['up', 'right', 'down', 'left', 'explore']);
  });

  test('are refused with --json, and so are back and menu', () => {
    const [, ...lines] = run('dungeon --json --seed a', typed('n', 'o', '', 'back', 'menu', 'log')).lines();
    expect(lines.map(({ error }) => /^"\w*" is not a legal/.test(error))).toEqual(Array(6).fill(true));
  });

  test('a blank line is no move in a pipe that never asked for --plain', () => {
    expect(commandsIn(run('dungeon --seed a', typed('', '')).home)).toEqual([]);
  });
});

describe('a brief dungeon', () => {
  test('says after a blow what changed and the choices, and the rest on request', () => {
    const { stdout } = run('dungeon --plain --seed a', typed('o', 'o', '1', 'look'));
    expect(stdout.slice(stdout.indexOf('Osric hits')).split('\n')).toEqual([
      'Osric hits Spider for 6.',
      'Health: Spider 12.',
      "Ivo's turn. Attack, 85% to hit for 5: 1 Spider; 2 Rat; 3 Troll.",
      '4 Flee, 30%. 5 Auto. Blank for 3.',
      'Spider: health 12 of 18, power 4.',
      'Rat: health 33 of 33, power 2.',
      'Troll: health 16 of 16, power 6.',
      expect.stringMatching(/^Osric 81 of 81\./),
      "It is Ivo's turn.",
      '',
    ]);
  });

  test('looks at the nearest things first, and at the others on request', () => {
    const { stdout } = run('dungeon --plain --seed a', typed('o', 'l', 'look all'));
    expect(stdout).toMatch(
      /explore\.\nMonsters: 2 south\.\nTreasure: 2 east, 1 north\.\n(.*\n){3}Type look all for 14 more\.\n[^]*Treasure: 9 east, 4 north/,
    );
  });

  test('tells of plans and of danger when they change, not at every turn', () => {
    const { stdout } = run(
      'dungeon --plain --rules descent --seed a',
      typed('', 'o', 'o', 'o', '1', ...blanks(8)),
    );
    expect(stdout.match(/Next: Ogre, Smash/g)).toHaveLength(1);
    expect(stdout.match(/is about to be at death's door/g)).toHaveLength(1);
  });

  test.each([
    ['classic', 'Gang up on one monster'],
    ['descent', 'Monsters announce their next move'],
    ['expedition', 'Attacks earn focus and skills spend it: save'],
  ])(
    '%s teaches its idea once, and the choice that it names for a blank line is the one made',
    (rules, idea) => {
      const args = `dungeon --plain --rules ${rules} --seed ember --no-save`;
      const { stdout } = run(args, typed(...blanks(2000)));
      expect(stdout.split(idea)).toHaveLength(2);
      expect(stdout).toMatch(/\nScore \d+/);
      expect(stdout).not.toMatch(/undefined|NaN|Sorry|\n\n/);
      const named = [...stdout.matchAll(/Blank (?:for (\d+)|to (explore))\./g)].map(
        (match) => match[1] ?? match[2],
      );
      expect(run(args, typed(...named)).stdout).toBe(stdout);
    },
  );
});

test('every game is in the plain menu', () => {
  const { stdout } = run('--plain');
  expect(GAMES.filter(({ label }) => !stdout.includes(`. ${label}`)).map(({ id }) => id)).toEqual([]);
});

test('a brief draft is played to its end by blank lines, with results for blows and odds on request', () => {
  const { stdout } = run('draft --plain --player-b easy --seed 1', typed('', 'odds', ...blanks(60)));
  expect(stdout).toMatch(
    /^Every creature fears[^]*\n1\. [\w ]+ beats [\w ]+ .?\d+%[^]*Round 1: .* for [^]*series/,
  );
  expect(stdout).not.toMatch(/hits for|Sorry/);
});

test('--results tells a tournament without its blows, and a league without its matches', () => {
  const args = 'tournament --seed 7 --team-a vampire:Vlad --team-b medusa:Hissa';
  expect(run(`${args} --results`).stdout.split('\n')).toEqual([
    'Tournament. Seed: 7',
    'Round 1: Vlad beat Hissa, for Team A.',
    ...run(args).stdout.match(/^Team A.*/gm)!,
    '',
  ]);
  const { stdout } = run('league assets/examples/league.csv --results --seed 7');
  expect(stdout).toMatch(/^League of 6.*\n(\d\. .*: \d+ points?, for [\d.]+ expected\. Won \d.*\n){6}/);
  expect(run(`${args} --results --json`).status).toBe(2);
});

test('odds --plain gives the duels as sentences', () => {
  expect(run('odds --plain').stdout).toMatch(
    /^Vampire beats Medusa 83.54% of the time, Barbarian 72.42%, .*\.\n/,
  );
});
