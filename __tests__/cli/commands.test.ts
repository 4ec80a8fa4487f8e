import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PROGRAM, run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';

const TEAMS = '--team-a medusa,harry,vampire --team-b blue-men,harry,barbarian';

describe('dungeon', () => {
  test('--json prints the promised fields', () => {
    const fight = run('dungeon --json --seed ember --size 7x5', { input: 'explore\n'.repeat(12) })
      .lines()
      .find(({ phase }) => phase === 'combat');
    expect(Object.keys(fight)).toEqual([
      'seed',
      'rules',
      'phase',
      'level',
      'treasure',
      'map',
      'party',
      'monsters',
      'actor',
      'actions',
      'events',
      'command',
    ]);
    expect(Object.keys(fight.party[0])).toEqual(['name', 'class', 'health', 'maxHealth', 'power']);
    expect(Object.keys(fight.monsters[0])).toEqual([
      'name',
      'health',
      'maxHealth',
      'power',
      'reward',
      'kind',
    ]);
    expect(fight).toMatchObject({ seed: 'ember', rules: 'classic', level: 1, actor: fight.party[0].name });
    expect([fight.command, fight.monsters[0].kind]).toEqual([
      'explore',
      fight.monsters[0].name.toLowerCase(),
    ]);
    expect(fight.map.join('/')).toMatch(/^([.MTRSX]{7}\/){4}[.MTRSX]{7}$/);
  });

  test('an illegal or endless line gets an error and changes nothing; quit prints no line', () => {
    const lines = run('dungeon --json --seed ember', {
      input: `flee\n${'x'.repeat(200_000)}\n\nhelp\r\nexplore\nquit\nexplore\n`,
    }).lines();
    expect(lines.map(({ error }) => error?.slice(0, 46))).toEqual([
      undefined,
      '"flee" is not a legal command now; try down, e',
      'the line is longer than the limit of 4,096 cha',
      expect.any(String),
      undefined,
      undefined,
    ]);
    expect(lines.map(({ command }) => command)).toEqual([null, null, null, null, null, 'explore']);
    expect(lines.at(-1)).toEqual(run('dungeon --json --seed ember', { input: 'explore' }).lines().at(-1));
  });

  test('--plain plays the same game as --json, in plain sentences', () => {
    const plain = run('dungeon --seed ember', { input: `look\nstatus\n${WINNING_INPUT}` });
    const { treasure } = run('dungeon --json --seed ember', { input: WINNING_INPUT }).lines().at(-1);
    expect(plain.stdout).toMatch(
      new RegExp(
        `Stairs: \\d[^]*the Healer: health[^]*1\\. Attack .*\\(target 1\\)[^]*Victory![^]*won, ${treasure} treasure`,
      ),
    );
    expect(plain.stdout).toMatch(/^[\n -~]+$/);
  });

  test('--plain takes numbered choices all through a Descent', () => {
    expect(
      run('dungeon --rules descent --seed ember', { input: 'explore\n1\n'.repeat(3000) }).stdout,
    ).toMatch(/Defeat\.[^]*Floor \d of 5[^]*Seed: ember\n$/);
  });

  test("--daily takes today's date, and no seed gives a new one each time", () => {
    const today = () => new Date().toISOString().slice(0, 10);
    const [before, { seed }] = [today(), run('dungeon --json --daily').json()];
    expect([before, today()]).toContain(seed);
    expect(run('dungeon --json').json().seed).not.toBe(run('dungeon --json').json().seed);
  });

  test('a seed is kept whole, and is neither an escape sequence nor a path', () => {
    const seed = '../x\x1b]0;x\x07 007';
    const game = run(['dungeon', '--json', '--seed', seed]);
    expect(game.json().seed).toBe(seed);
    expect(runFiles(game.home)[0]).toMatch(/runs\/[\w-]+\.jsonl$/);
    expect(run(['dungeon', '--seed', seed]).stdout).toContain('../x\\x1b]0;x\\x07 007');
  });
});

describe('tournament', () => {
  test('--json prints the promised object, the same each time', () => {
    const { json, stdout } = run('tournament --json --seed 7 --team-a vampire:Vlad --team-b medusa');
    expect(json()).toEqual({
      seed: '7',
      rounds: [
        {
          round: 1,
          winner: 'a',
          recovered: expect.any(Number),
          a: { name: 'Vlad', type: 'vampire', before: 18, after: expect.any(Number) },
          b: { name: 'Medusa No.1', type: 'medusa', before: 8, after: 0 },
        },
      ],
      points: { a: 2, b: -1 },
      winner: 'a',
      losers: [{ team: 'b', name: 'Medusa No.1', type: 'medusa' }],
    });
    expect(run('tournament --json --seed 7 --team-a vampire:Vlad --team-b medusa').stdout).toBe(stdout);
  });

  test('--plain takes the teams question by question, asks again after a mistake, and offers another game', () => {
    const { status, stdout } = run('tournament --seed 7', {
      input: '21\n1\nvampyre\n1\nVlad\nmedusa\n\nyes\nyes\n',
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /from 1 to 20[^]*did you mean[^]*Team A Vampire Vlad vs. Team B Medusa No.1[^]*Team A wins[^]*1\. Medusa No.1[^]*How many fighters/,
    );
  });
});

describe('the odds lab', () => {
  test('odds are exact for 8 against 8, and a labelled estimate beyond', () => {
    const exact = run('odds assets/examples/eight-a-side.csv --json').json();
    expect(Object.keys(exact)).toEqual(['a', 'b', 'draw', 'exact']);
    expect(exact.a + exact.b + exact.draw).toBeCloseTo(1, 10);
    expect(run('odds --team-a 9xharry --team-b 9xharry').stdout).toMatch(
      /An estimate from [\d,]+ tournaments, with a 95% margin/,
    );
  });

  test('a simulation gives the same figure on one core as on all', () => {
    const args = `odds ${TEAMS} --simulate 12000000 --seed s --json`;
    const oneCore = join(scratchFolder(), 'one-core.cjs');
    writeFileSync(
      oneCore,
      "require('node:os').availableParallelism = () => 1; require('node:module').syncBuiltinESMExports();",
    );
    const odds = run(args).json();
    expect(
      JSON.parse(
        spawnSync(process.execPath, ['-r', oneCore, PROGRAM, ...args.split(' ')], { encoding: 'utf8' })
          .stdout,
      ),
    ).toEqual(odds);
    expect(odds).toMatchObject({ exact: false, games: 12_000_000 });
    expect(Math.abs(odds.a - 0.048023)).toBeLessThan(2.3 * odds.margin);
  });

  test('without teams, odds prints all duels', () => {
    expect(run('odds --json').json().duels[0][1].a).toBeCloseTo(0.7242, 4);
    expect(run('odds').stdout).toMatch(/Vampire +47.73% +72.42%/);
  });

  test('advise names the order and the gain', () => {
    const advice = run(
      'advise --json --team-a harry:H,medusa:M,vampire:V --team-b blue-men,harry,barbarian',
    ).json();
    expect(advice).toMatchObject({
      exact: true,
      method: 'exhaustive',
      order: [{ name: 'M', type: 'medusa' }, { name: 'H' }, { name: 'V' }],
    });
    expect(advice.gain).toBeCloseTo(0.048023 - 0.003855, 5);
  });

  test('bot reports its games and stores none', () => {
    const { json, home } = run('bot --json --games 30');
    expect(json()).toMatchObject({ games: 30, wins: 30, medianActions: expect.any(Number) });
    expect(run('history --json', { home }).json()).toEqual([]);
  });
});

test.each([
  ['dance', 'unknown command "dance"'],
  ['dungeon --sed 1', 'Did you mean --seed'],
  ['dungeon --size 4x4', 'from 5x5 to 100x100'],
  ['dungeon --size 12x8 --rules descent', '--size does not apply'],
  ['dungeon --rules chess', 'classic, descent'],
  ['dungeon --daily --seed 1', 'cannot be used with'],
  [`dungeon --seed ${'x'.repeat(1001)}`, 'limit of 1,000 characters'],
  ['dungeon --resume', 'no unfinished run'],
  ['tournament --json', 'needs teams'],
  ['tournament --team-a harry', '--team-b is missing'],
  [
    'tournament --team-a hary --team-b medusa',
    '--team-a: unknown creature "hary"; did you mean "harry-potter"?',
  ],
  ['tournament missing.csv', 'missing.csv: there is no such file'],
  ['odds /dev/zero', 'limit of 1 MB'],
  ['odds --simulate 1000000001', '1,000,000,000'],
  ['bot --games 0', 'from 1 to 1,000,000'],
  ['replay', 'no stored game'],
])('bad usage %# gets one line and exit status 2', (args, cause) => {
  const { status, stdout, stderr } = run(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^crawlbrawl: .{5,200}\n$/);
  expect(stderr).toContain(cause);
});

test.each(['--version', '--help', 'bot --help', '--plain', 'dungeon', 'tournament', 'history'])(
  '%s without a terminal or input exits with 0',
  (args) => {
    expect(run(args)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(/\w/) });
  },
);

test('output into head ends quietly', () => {
  const script = 'yes status | { "$0" "$1" dungeon --json --no-save; echo "status $?" >&2; } | head -1';
  const { stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, PROGRAM], { encoding: 'utf8' });
  expect([JSON.parse(stdout).phase, stderr]).toEqual(['explore', 'status 0\n']);
});

test("each of a file's mistakes gets a line of standard error", () => {
  const file = `${scratchFolder()}/two.csv`;
  writeFileSync(file, 'team,type\n,medusa\nB,"vam\npyre"');
  const { status, stderr } = run(['odds', file]);
  expect([status, ...stderr.trimEnd().split('\n')]).toEqual([
    2,
    `crawlbrawl: ${file}, line 2: the team is missing`,
    `crawlbrawl: ${file}, line 3: unknown creature "vam\\x0apyre"; did you mean "vampire"?`,
  ]);
});
