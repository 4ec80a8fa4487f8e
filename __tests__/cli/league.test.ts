import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { classFolder, run, runFiles, scratchFolder } from '../support/program';

const SIX = 'league assets/examples/league.csv --seed 7';

function roster(rows: string[]) {
  const file = join(scratchFolder(), 'roster.csv');
  writeFileSync(file, ['team,type', ...rows].join('\n'));
  return file;
}

test('a league is played, listed with its teams, replayed, and resumed to the same end', () => {
  const { json, stdout, home } = run(`${SIX} --json`);
  const { matches, standings } = json();
  expect(matches).toHaveLength(15);
  for (const { team, points } of standings) {
    const own = matches.filter(({ a, b }) => a === team || b === team);
    const worth = own.map((match) => (match.winner === 'draw' ? 1 : match[match.winner] === team ? 2 : 0));
    expect(points).toBe(worth.reduce((total, each) => total + each));
  }
  expect(run('replay --json', { home }).stdout).toBe(stdout);
  expect(run('history --json', { home }).json()).toMatchObject([
    { game: 'league', result: 'finished', winner: standings[0].team },
  ]);
  expect(run('history', { home }).stdout).toContain('League (Owls, Reds, ');

  const [file] = runFiles(home);
  writeFileSync(file, `${readFileSync(file, 'utf8').split('\n').slice(0, 6).join('\n')}\n`);
  expect(run('replay', { home }).stdout).toContain('Unfinished after 4 of 15 matches.');
  expect(run('--plain', { home, input: '1\n' }).stdout).toContain('won the league');
  expect(run('replay --json', { home }).stdout).toBe(stdout);
});

test('a match is the tournament of its two teams, and the points expected are from their odds', () => {
  const file = roster(['Owls,vampire', 'Reds,harry', 'Owls,wisp', 'Reds,medusa']);
  const { matches, standings } = run(`league ${file} --seed 7 --json`).json();
  const match = run(`tournament ${file} --seed 7/1 --json`);
  const { a, draw } = run(`odds ${file} --json`).json();
  expect(matches).toMatchObject([{ ...match.json().names, winner: match.json().winner }]);
  expect(standings.find(({ team }) => team === 'Owls').expected).toBe(2 * a + draw);
  expect(run('history', match).stdout).toMatch(/Tournament \(Owls vs. Reds\).* (Owls|Reds) won/);
});

test("a class's folder is held to the entry rules, with every team that breaks one named", () => {
  const { status, stdout, stderr } = run(`league ${classFolder()} --size 2 --budget 20 --json`);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(
    /Cy.csv, line 2: "Cy" has 3 fighters.*\n.*Di.csv, line 2: "Di" costs [\d,]+, past the budget of 20/,
  );
  expect(stderr).not.toMatch(/Ada|Bob/);
});

test('playoffs are stored and replayed, and --out may lie among the rosters', () => {
  const folder = classFolder();
  const args = `league ${folder} --playoff 4 --seed 7 --out ${join(folder, 'out.csv')}`;
  const { json, stdout, home } = run(`${args} --json`);
  const { matches, standings, playoff, champion } = json();
  const ranked = standings.map(({ team }) => team);
  expect([matches.length, standings.map(({ rank }) => rank)]).toEqual([6, [1, 2, 3, 4]]);
  expect(playoff).toMatchObject([
    { a: ranked[0], b: ranked[3] },
    { a: ranked[1], b: ranked[2] },
    { through: champion },
  ]);
  expect(run('replay --json', { home }).stdout).toBe(stdout);
  const written = readFileSync(join(folder, 'out.csv'), 'utf8');
  expect(written).toBe(`\ufeff${run(`${args} --csv`).stdout}`);
  expect(run(`league ${folder} --out ${join(folder, 'Cy.csv')}`).stderr).toContain('is read from this file');
  expect(run(`league ${folder} --playoff 8`).status).toBe(2);
});

test('in plain mode the rules are set in the menu, and those who break them are left out', () => {
  const [ada, bob, cy, di] = ['Ada', 'Bob', 'Cy', 'Di'].map((name) => join(classFolder(), `${name}.csv`));
  const answers = [
    'league',
    'roster',
    `'${ada}' ${bob} ${cy}`,
    'add',
    di,
    'entry',
    '',
    '20',
    '2',
    'start, and',
    'yes',
  ];
  const { stdout } = run('--plain', { input: `${answers.join('\n')}\n` });
  expect(stdout).toMatch(
    /Di costs .*, past the budget[^]*League of 3 teams[^]*\nRound 1: [^]*The champion is/,
  );
});

test('--csv is safe whatever the names', () => {
  const names = ['=1+1', '@cmd', '"x;=2"', '"a,""b"""', '\x1b[2J'];
  const { stdout } = run(`league ${roster(names.map((name) => `${name},medusa`))} --csv --no-save`);
  const teams = parse<{ team: string }>(stdout, { columns: true }).map(({ team }) => team);
  expect(teams.sort()).toEqual(["'=1+1", "'@cmd", '\\x1b[2J', 'a,"b"', 'x;=2']);
  expect(stdout).toContain('"x;=2"');
});

test('32 teams with the longest names are listed, and a 33rd is refused', () => {
  const rows = Array.from({ length: 33 }, (_, index) => `${index}${'😀'.repeat(98)},medusa`);
  const { home } = run(`league ${roster(rows.slice(1))} --json`);
  expect(run('history --json', { home }).json()[0].teams).toHaveLength(32);
  expect(run(`league ${roster(rows)}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 34: .* past the limit of 32 teams/),
  });
});

test('large teams get estimates that say so', () => {
  const file = roster(['Owls,vampire', 'Reds,harry'].flatMap((row) => Array(10).fill(row)));
  expect(run(`league ${file}`).stdout).toMatch(/ ~\d\.\d [^]*~ marks an estimate/);
});

test('so do more matches of 8 against 8 than can be solved in good time', () => {
  const rows = Array.from({ length: 14 * 8 }, (_, row) => `T${row % 14},medusa`);
  const { standings } = run(`league ${roster(rows)} --json --no-save`).json();
  for (const { exact, expected, margin } of standings)
    expect([exact, Math.abs(expected - 13) < 2 * margin]).toEqual([false, true]);
});

test('a match is exact whenever its own two teams allow, whatever the others are', () => {
  const creatures = join(scratchFolder(), 'brute.csv');
  writeFileSync(creatures, 'type,attack,defense,armor,strength,abilities\nBrute,2d6,1d6,0,12,rage 2');
  const { matches } = run(
    `league ${roster(['W,hydra', 'X,wisp', 'Y,brute'])} --creatures ${creatures} --json`,
  ).json();
  expect(matches.map(({ a, b, odds }) => `${a}${b} ${odds.exact}`).sort()).toEqual([
    'WX true',
    'WY false',
    'XY false',
  ]);
});

test('advise --team b is the advice for Team A, with the sides swapped', () => {
  const [one, other] = ['medusa,harry,vampire', 'blue-men,harry,barbarian'];
  const forA = run(`advise --json --team-a ${one} --team-b ${other}`).json();
  const forB = run(`advise --json --team b --team-a ${other} --team-b ${one}`).json();
  expect(forB).toMatchObject({
    a: forA.b,
    b: forA.a,
    order: forA.order,
    gain: forA.gain,
    given: { b: forA.given.a },
  });
});

test('the duel table has means and prices, in JSON and in CSV', () => {
  const five = run('odds --json').json();
  expect(five.means[0]).toBeCloseTo((0.7242 + 0.0049 + 0.8354 + 0.1567) / 4, 3);
  const { types, prices, means, duels } = run('odds --bestiary --json').json();
  expect(types.length).toBeGreaterThanOrEqual(20);
  expect([types.slice(0, 5), prices.slice(0, 5)]).toEqual([five.types, five.prices]);
  expect(duels.flat().every(({ exact }) => exact)).toBe(true);
  const sheet = parse(run('odds --bestiary --csv').stdout, { columns: true, cast: true });
  expect(sheet.at(-1)).toMatchObject({
    Vampire: duels.at(-1)[0].a,
    mean: means.at(-1),
    price: prices.at(-1),
  });
  expect(run('odds --csv --team-a harry --team-b harry').status).toBe(2);
});

test('equal teams expect whole points, share a mention when level, and cause no upset', () => {
  const file = join(scratchFolder(), 'equal.csv');
  const rows = [...'0123456'].flatMap((team) =>
    ['vampire', 'harry', 'medusa'].map((type) => `T${team},${type}`),
  );
  writeFileSync(file, ['team,type', ...rows].join('\n'));
  const table = run(['league', file, '--seed', '1', '--csv']).stdout.trimEnd().split('\n');
  expect(table.slice(1).map((row) => row.split(',')[6])).toEqual(Array(7).fill('6'));
  expect(run(['league', file, '--seed', '1', '--results']).stdout.trimEnd().split('\n').slice(-2)).toEqual([
    'Beat their odds most: T1 and T0, each with 8 points for 6.0 expected.',
    'Fell furthest short: T3 and T4, each with 4 points for 6.0 expected.',
  ]);
});

test('--creatures may be given more than once', () => {
  const file = join(scratchFolder(), 'more.csv');
  writeFileSync(file, 'type,attack,defense,armor,strength\nImp,1d4,1d4,0,3\nTroll,1,1,1,1');
  const example = join(scratchFolder(), 'first.csv');
  writeFileSync(example, 'type,attack,defense,armor,strength\nTroll,9,9,9,9\nKnight,50,50,0,9');
  const played = run(
    `tournament --json --team-a imp,troll --team-b knight --creatures ${example} --creatures ${file}`,
  );
  expect(played.json().rounds.map(({ a }) => a.before)).toEqual([3, 1]);
  expect(played.stderr).toContain(`${file}: its numbers for "Troll" are used, not those in ${example}`);
});
