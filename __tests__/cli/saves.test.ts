import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { converse, PROGRAM, run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';
import { linesOf, recording } from '../support/recordings';

const START = 'dungeon --json --seed ember';

test.each(['classic', 'descent'])(
  'kill -9 after any move of %s loses nothing, not even the dice',
  async (rules) => {
    const home = scratchFolder();
    const [seen, commands] = [[], []];
    for (let life = 0; life < 14; life++) {
      const game = converse(life === 0 ? `--seed ember --rules ${rules}` : '--resume', home);
      const first = await game.next();
      if (life === 0) seen.push(first);
      expect(first).toEqual(seen.at(-1));
      for (let move = 0; move < Math.min(life, 2); move++) {
        commands.push(seen.at(-1).actions[0]);
        seen.push(await game.say(commands.at(-1)));
      }
      await game.kill();
    }
    expect(seen.map(({ phase }) => phase)).toContain('combat');
    expect(seen).toEqual(run(`${START} --rules ${rules}`, { input: commands.join('\n') }).lines());
  },
);

test('a new game leaves an unfinished one to be resumed, and history lists the newest first', () => {
  const { home } = run('dungeon --json --seed first', { input: 'explore' });
  run('dungeon --json --seed won', { home, input: WINNING_INPUT });
  run('dungeon --json --seed second', { home });
  const { winner } = run('tournament --json --seed cup --team-a harry --team-b medusa', { home }).json();
  const games = run('history --json', { home }).json();
  expect(games.map(({ game, seed, result }) => `${game} ${seed} ${result}`)).toEqual([
    `tournament cup ${winner}`,
    'dungeon second unfinished',
    'dungeon won won',
    'dungeon first unfinished',
  ]);
  expect(run('dungeon --json --resume', { home }).json().seed).toBe('second');
  expect(run(['dungeon', '--json', '--resume', games[3].file], { home }).json().seed).toBe('first');
  expect(run(['dungeon', '--resume', games[2].file], { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is over'),
  });
  expect(run('history --plain', { home }).stdout).toMatch(
    /Hall of fame, Classic\n.*\n1\. \d+ points, .*seed won/,
  );
});

test('a run that is open elsewhere is refused, until that process is killed', async () => {
  const home = scratchFolder();
  const first = converse('--seed ember', home);
  await first.next();
  expect(run('dungeon --json --resume', { home })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('open elsewhere'),
  });
  await first.kill();
  expect(run('dungeon --json --resume', { home }).status).toBe(0);
  expect(readdirSync(join(home, 'runs'))).toHaveLength(1);
});

test.each([1, 9])('play goes on from a file that lost its last %d bytes', (lost) => {
  const { home, lines } = run(START, { input: 'explore\nexplore\n' });
  const [file] = runFiles(home);
  truncateSync(file, readFileSync(file).length - lost);
  const [resumed, next] = run('dungeon --json --resume', { home, input: 'explore\nauto\n' })
    .lines()
    .filter(({ error }) => !error);
  expect(resumed).toEqual(
    lines()
      .filter(({ error }) => !error)
      .at(lost === 1 ? -1 : -2),
  );
  expect(run('replay --json', { home }).lines()).toContainEqual(next);
});

test('a full disk gets one warning, play goes on, and what was stored stays whole', () => {
  const home = scratchFolder();
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', `ulimit -f 8; exec "$0" "$1" ${START}`, process.execPath, PROGRAM],
    {
      input: WINNING_INPUT,
      env: { ...process.env, CRAWLBRAWL_HOME: home },
      encoding: 'utf8',
    },
  );
  expect([status, stderr.match(/Not saved/g)?.length]).toEqual([0, 1]);
  expect(stdout).toContain('"phase":"won"');
  expect(stdout).toContain(run('dungeon --json --resume', { home }).stdout);
});

test('a data folder that cannot be made gets a warning, and play goes on', () => {
  const blocker = join(scratchFolder(), 'a-file');
  writeFileSync(blocker, '');
  const { status, stderr, lines } = run(START, { home: join(blocker, 'home'), input: WINNING_INPUT });
  expect([status, lines().at(-1).phase]).toEqual([0, 'won']);
  expect(stderr).toContain('Not saved');
});

test.each([
  ['newer version', (text) => text.replace(/"version":\d+/, '"version":99')],
  ['not a crawlbrawl run', () => 'Dear diary\n'],
  ['line 3: this record is damaged', (text) => text.replace('"action":"explore"', '"action":?')],
])('a file is refused with "%s" and left untouched, and others still list', (message, spoil) => {
  const { home } = run(START, { input: 'explore\nexplore\nauto\n' });
  const bad = join(home, 'runs', 'bad.jsonl');
  const content = spoil(readFileSync(runFiles(home)[0], 'utf8'));
  writeFileSync(bad, content);
  for (const command of [
    ['dungeon', '--resume', bad],
    ['replay', bad],
  ]) {
    expect(run(command, { home })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
  expect(readFileSync(bad, 'utf8')).toBe(content);
  expect(run('history --json', { home }).json()).toContainEqual(
    expect.objectContaining({ file: runFiles(home)[0] }),
  );
});

test('a replay prints what the game printed, without its refusals and questions', () => {
  const game = run(START, { input: `status\n${WINNING_INPUT}` });
  expect(run('replay --json', game).lines()).toEqual(
    game
      .lines()
      .toSpliced(1, 1)
      .filter(({ error }) => !error),
  );
  expect(run('replay --plain', game).stdout).toContain('Victory!');
});

test('a tournament of custom creatures replays on a machine without their file', () => {
  const game = run(
    'tournament assets/examples/menagerie.csv --creatures assets/examples/creatures.csv --json',
  );
  expect(run(['replay', runFiles(game.home)[0], '--json']).stdout).toBe(game.stdout);
});

test("someone else's file cannot send escape sequences", () => {
  const { file, json } = recording('classic-won');
  const { home } = run(START);
  writeFileSync(
    runFiles(home)[0],
    file.replaceAll(linesOf(json)[0].party[0].name, '\\u001b[2J').replaceAll('"classic-won', '"\\u009b0m'),
  );
  const printed = ['replay --plain', 'replay --json', 'history --plain']
    .map((command) => run(command, { home }).stdout)
    .join('');
  expect(printed).toContain('\\x1b[2J hits');
  expect(printed.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('--no-save stores nothing, and adds nothing to a resumed run', () => {
  const { home } = run(`${START} --no-save`, { input: 'explore' });
  run('tournament --no-save --team-a harry --team-b harry', { home });
  expect(readdirSync(home)).toEqual([]);
  const before = readFileSync(runFiles(run(START, { home }).home)[0]);
  run('dungeon --resume --no-save', { home, input: 'explore' });
  expect(readFileSync(runFiles(home)[0])).toEqual(before);
});
