import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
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
