import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const PROGRAM = resolve('dist/crawlbrawl.js');

/** Under Jest, inside a folder that is removed after the run. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.CRAWLBRAWL_SCRATCH ?? tmpdir(), 'crawlbrawl-'));
}

export function runFiles(home: string) {
  const folder = join(home, 'runs');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .map((name) => join(folder, name));
}

/** Runs the built program to its end. A string of arguments is split at spaces. */
export function run(args: string | string[], { input = '', home = scratchFolder() } = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [PROGRAM, ...(typeof args === 'string' ? args.split(' ') : args)],
    {
      input,
      env: { ...process.env, CRAWLBRAWL_HOME: home },
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    },
  );
  const lines = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, home, lines, json: () => JSON.parse(stdout) };
}

/** A running `dungeon --json`, to be talked to line by line. */
export function converse(args: string, home: string) {
  const child = spawn(process.execPath, [PROGRAM, 'dungeon', '--json', ...args.split(' ')], {
    env: { ...process.env, CRAWLBRAWL_HOME: home },
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const closed = new Promise((done) => child.on('close', done));
  const next = async () => JSON.parse((await lines.next()).value);
  return {
    next,
    say(command: string) {
      child.stdin.write(`${command}\n`);
      return next();
    },
    kill() {
      child.kill('SIGKILL');
      return closed;
    },
  };
}

/** Commands that win any classic game; those that don't apply at the moment are refused and change nothing. */
export const WINNING_INPUT = 'explore\nauto\n'.repeat(200);

/** A class's folder: four pupils, of whom Di has a monster and Cy three fighters, among what else gathers there. */
export function classFolder() {
  const folder = scratchFolder();
  const own = 'type,attack,defense,armor,strength\n';
  const contents = {
    'Ada.csv': `${own}Dragon,3d6,1d6,2,12\nwisp`,
    'Ada.xlsx': 'PK\x03\x04',
    'Bob.csv': `${own}Dragon,2d8,2d6,0,14\nmedusa`,
    'Cy.csv': 'type\nmedusa\nooze\nmantis',
    'Di.csv': `${own}Godzilla,30,9,9,20`,
    '.DS_Store': '\0',
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  return folder;
}
