import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { classic } from '../../source/games/classic/game';
import { tournament } from '../../source/games/tournament/game';
import { lock, refuseIfOpen } from '../../source/host/node/lock';
import { readRecording } from '../../source/storage/recording';
import { resumeRun } from '../../source/storage/resume';
import { Run } from '../../source/storage/run';
import { teams } from '../support/arena';
import { asJson } from '../support/dungeon';
import { PROGRAM, run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';

const START = 'dungeon --json --seed ember';

function playOn(game, moves: number) {
  for (let move = 0; move < moves; move++) game.play(game.moment.frame.actions[0]);
  return game;
}

/** How many moments the run's file holds, once it is sure to end with the run's own. */
async function storedMoments(game) {
  expect(game.close()).toBeUndefined();
  const { length, momentAt } = await readRecording(game.file);
  expect(asJson(momentAt(length - 1).frame)).toEqual(asJson(game.moment.frame));
  return length;
}

/** The built program, with some of Node's file functions wrapped first. */
function withHook(hook: string, args: string, input = '', home = scratchFolder()) {
  const file = join(scratchFolder(), 'hook.cjs');
  writeFileSync(file, `const fs = require('node:fs'); ${hook}`);
  const env = { ...process.env, CRAWLBRAWL_HOME: home };
  return spawnSync(process.execPath, ['-r', file, PROGRAM, ...args.split(' ')], {
    input,
    env,
    encoding: 'utf8',
  });
}

test.each([
  ['file', (file) => rmSync(file)],
  ['folder', (file) => rmSync(dirname(file), { recursive: true })],
])('a run whose %s is deleted during play is written again, whole', async (_, remove) => {
  const copy = join(scratchFolder(), 'copy.jsonl');
  copyFileSync(runFiles(run(START, { input: 'explore' }).home)[0], copy);
  const game = playOn(await resumeRun(copy, true), 5);
  remove(copy);
  playOn(game, 3);
  expect([game.warning, game.file.endsWith('copy.jsonl'), await storedMoments(game)]).toEqual([
    undefined,
    true,
    10,
  ]);
});

test.each([
  ['added to', 7, (file) => appendFileSync(file, 'more\n')],
  ['replaced', 7, (file) => (writeFileSync(`${file}.new`, 'other\n'), renameSync(`${file}.new`, file))],
  ['overwritten', 1, (file) => writeFileSync(file, 'other\n')],
])(
  'a file that something else has %s is left alone, and the game gets a new one',
  async (_, moments, touch) => {
    const game = playOn(Run.start(classic, { seed: 'ember' }, true), 5);
    const { file } = game;
    touch(file);
    const theirs = readFileSync(file, 'utf8');
    expect(playOn(game, 1).warning).toContain('now has a new one');
    expect([await storedMoments(game), readFileSync(file, 'utf8')]).toEqual([moments, theirs]);
  },
);

test('a tournament whose file was overwritten keeps all its rounds', async () => {
  const game = playOn(
    Run.start(tournament, { seed: '7', teams: teams('4x harry', '4x medusa', STANDARD_SPECIES) }, true),
    2,
  );
  writeFileSync(game.file, '');
  expect(await storedMoments(playOn(game, 2))).toBe(2);
});

test('of two processes that resumed one run on a full disk, neither cuts off the moves of the other', async () => {
  const { home } = run(START);
  const [file] = runFiles(home);
  // The second can't write its lock. Before its first move, the first plays and leaves.
  const hook = `const write = fs.writeFileSync; let isFull = true;
    fs.writeFileSync = (...args) => { if (isFull) throw Object.assign(new Error(), { code: 'ENOSPC' }); write(...args); };
    const print = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => {
      if (isFull) require('node:child_process').spawnSync(process.execPath, process.argv.slice(1), { input: 'explore\\nauto\\n'.repeat(9) });
      isFull = false;
      return print(text);
    };`;
  expect(withHook(hook, 'dungeon --json --resume', 'up\n', home).stderr).toContain('now has a new one');
  const commands = (path) =>
    run(['replay', path, '--json'])
      .lines()
      .map(({ command }) => command);
  expect(commands(file).slice(0, 2)).toEqual([null, 'explore']);
  expect(runFiles(home).slice(1).map(commands)).toEqual([[null, 'up']]);
});

test.each([
  [START, 'right\nquit\n'],
  ['tournament --json --team-a harry --team-b harry', ''],
])('%s syncs its file as it closes', (args, input) => {
  const hook =
    "const sync = fs.fdatasyncSync; fs.fdatasyncSync = (file) => (console.error('synced'), sync(file));";
  expect(withHook(hook, args, input).stderr).toContain('synced');
});

test('quitting with moves that are not saved says so', () => {
  const { stderr } = run(START, { home: join(PROGRAM, 'home'), input: 'explore\nquit\n' });
  expect(stderr).toContain('1 move could not be saved: part of the path is not a folder.');
});

test('an interrupt stops a long tournament at once, with the signal, and what was played can be replayed', async () => {
  const home = scratchFolder();
  const creatures = join(home, 'slow.csv');
  writeFileSync(
    creatures,
    'type,attack,defense,armor,strength,abilities\nSlow,1d2,1d1,0,200,charm 98% + revive 200',
  );
  const args = [
    'tournament',
    '--json',
    '--creatures',
    creatures,
    '--team-a',
    '1000x slow',
    '--team-b',
    '1000x slow',
  ];
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    env: { ...process.env, CRAWLBRAWL_HOME: home },
  });
  const linesStored = () => readFileSync(runFiles(home)[0], 'utf8').split('\n').length;
  while (await (async () => linesStored() < 4)().catch(() => true)) await sleep(5);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(run('replay --json', { home }).json().winner).toBeNull();
});

test('three wins of one seed are one row in the hall of fame, and the later tries are marked', () => {
  const { home } = run(START, { input: WINNING_INPUT });
  for (const size of ['', ' --size 12x8']) run(START + size, { home, input: WINNING_INPUT });
  const [list, fame] = run('history --plain', { home }).stdout.split('Hall of fame, ');
  expect(list.match(/Seed: [^.]+/g)).toEqual(['Seed: ember (try 3)', 'Seed: ember (try 2)', 'Seed: ember']);
  expect(fame.match(/seed:? [^.]+/gi)).toEqual(['seed ember']);
});

test('a torn last record that is longer than the next move is cut off before that is written', async () => {
  const [file] = runFiles(run(START).home);
  const whole = readFileSync(file, 'utf8');
  appendFileSync(file, `{"action":"explore","events":["${'torn'.repeat(2000)}`);
  const game = playOn(await resumeRun(file, true), 1);
  expect([game.warning, await storedMoments(game)]).toEqual([undefined, 2]);
  expect(readFileSync(file, 'utf8').slice(whole.length).split('\n').slice(1)).toEqual(['']);
});

test.each([
  ['started at another time', (holder) => ({ ...holder, birth: '1' })],
  ['is from before the machine started', (holder) => ({ ...holder, birth: undefined, since: 0 })],
])('a lock is void if its process %s, though another now has its id', (_, earlier) => {
  const file = join(scratchFolder(), 'run.jsonl');
  const unlock = lock(file);
  expect(() => refuseIfOpen(file)).toThrow(`open elsewhere, in process ${process.pid}`);
  writeFileSync(`${file}.lock`, JSON.stringify(earlier(JSON.parse(readFileSync(`${file}.lock`, 'utf8')))));
  expect(() => lock(file)()).not.toThrow();
  unlock();
});

test("a signal ends the storing of bots' games", async () => {
  const home = scratchFolder();
  const child = spawn(process.execPath, [PROGRAM, ...'bot --save --games 200 --policy default'.split(' ')], {
    env: { ...process.env, CRAWLBRAWL_HOME: home },
  });
  while (await (async () => runFiles(home).length < 2)().catch(() => true)) await sleep(5);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
});

test('work that can be interrupted runs without the handlers of an open run, which then come back', async () => {
  const script = `import { onExit } from 'signal-exit';
    import { interruptibly } from './source/cli/signals';
    onExit(() => {});
    await interruptibly(() => {});
    console.log(process.listenerCount('SIGTERM'));
    await interruptibly(() => { process.kill(process.pid, 'SIGTERM'); for (;;); });`;
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: '.' },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
  });
  const { stdout, signal } = spawnSync(process.execPath, ['--input-type=module'], {
    input: outputFiles[0].text,
    encoding: 'utf8',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  expect([stdout, signal]).toEqual(['1\n', 'SIGTERM']);
});
