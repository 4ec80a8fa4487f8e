import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { PROGRAM, run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

const MAP = 'Left to clear';
const START = `"${process.execPath}" "${PROGRAM}" dungeon --seed ember`;

async function onTheMap(env = {}) {
  const game = new Session('dungeon --seed ember', { env });
  await game.sees(MAP);
  await game.settles();
  return game;
}

async function shell() {
  const session = new Session(['--norc', '--noprofile'], { file: 'bash', env: { PS1: 'ready> ' } });
  await session.sees('ready>');
  return session;
}

function expectTerminalBack(game: Session) {
  expect(game.terminal.buffer.active.type).toBe('normal');
  expect(game.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(game.output.lastIndexOf('\x1b[?25l'));
  expect(game.terminal.modes).toMatchObject({ wraparoundMode: true, mouseTrackingMode: 'none' });
}

test("200 steps clear the screen no more, and leave the shell's scrollback and echo as they were", async () => {
  const game = await shell();
  await game.press(`echo earlier-$((6*7)); ${START} --size 100x100\r`, MAP);
  await game.settles();
  const start = game.output.length;
  game.send((KEY.up + KEY.down).repeat(100));
  await game.settles();
  expect(game.output.slice(start)).not.toContain('\x1b[2J');
  await game.press('q', /earlier-42\s+ready> *\s*$/);
  await game.press('stty -a\r', ' echo ');
  expectTerminalBack(game);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT', 'Ctrl+C'])(
  'after %s the terminal is back and the run is saved',
  async (signal) => {
    const game = await onTheMap();
    await game.press('o', /You find|A fight/);
    if (signal === 'Ctrl+C') game.send('\x03');
    else game.child.kill(signal);
    await game.exit;
    expectTerminalBack(game);
    expect(run('replay --json', game).lines()).toHaveLength(2);
  },
);

test('after a thrown error the terminal is back, with one line that says why', async () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('boom'); });");
  const game = await onTheMap({ NODE_OPTIONS: `--require ${fault}` });
  expect((await game.kill('SIGUSR2')).exitCode).toBe(1);
  expectTerminalBack(game);
  expect(game.screen.trim()).toBe('crawlbrawl: boom');
});

test.each([
  ['', MAP],
  ['--plain', 'Blank to explore'],
])('closing the window ends the process quietly: dungeon %s', async (flag, text) => {
  // The shell outlives the window, to note the status.
  const game = new Session(['-c', `trap '' HUP; ${START} ${flag} 2>errors; echo $? >status`], {
    file: 'bash',
  });
  await game.sees(text);
  game.child.destroy();
  await game.exit;
  expect(['errors', 'status'].map((name) => readFileSync(join(game.home, name), 'utf8'))).toEqual([
    '',
    '0\n',
  ]);
  expect(run('dungeon --json --resume', game).status).toBe(0);
});

test('on a link that has stalled, keys are still played, and frames are dropped rather than queued', async () => {
  const game = new Session('dungeon --seed ember --size 100x100', { cols: 200, rows: 50 });
  await game.sees(MAP);
  await game.press('?', 'Keys');
  await game.settles();
  const start = game.output.length;
  await game.press('\r', MAP);
  await game.settles();
  const frame = game.output.length - start;

  game.child.pause();
  game.send(`${'?\r'.repeat(200)}${KEY.up}?`);
  await game.until(() => run('replay --json', game).lines().length === 2, 'the step in the run file');
  game.child.resume();
  await game.sees('Keys');
  await game.settles();
  expect(game.screen).toContain('Walk to the nearest');
  expect(game.output.length - start).toBeLessThan(100 * frame);
});

test('Ctrl+Z gives a usable shell, and fg a redrawn game', async () => {
  const game = await shell();
  await game.press(`${START}\r`, MAP);
  await game.press('\x1a', 'Stopped');
  await game.press('echo usable-$((6*7))\r', 'usable-42');
  expectTerminalBack(game);
  await game.press('fg\r', MAP);
  expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
  await game.press('o', /You find|A fight/);
});

test('each resize lays the screen out anew, and the game goes on', async () => {
  const game = await onTheMap();
  const before = game.screen;
  game.resize(200, 50);
  await game.until(() => game.rows[48].length === 200 && game.rows[49].includes('explore'), 'a wide layout');
  game.resize(40, 10);
  await game.sees('Needs 80x24');
  game.resize(1, 1);
  await game.settles();
  game.resize(80, 24);
  await game.settles();
  expect(game.screen).toBe(before);
  await game.press('o', /You find|A fight/);
});

test('left alone, it writes nothing', async () => {
  const game = await onTheMap();
  const { length } = game.output;
  await sleep(1500);
  expect(game.output).toHaveLength(length);
});

test('CI=true changes nothing, NO_COLOR drops only the colour and the stones, and LANG=C draws in ASCII', async () => {
  const [usual, ci, bare, ascii] = await Promise.all(
    [{}, { CI: 'true' }, { NO_COLOR: '1' }, { LANG: 'C' }].map(onTheMap),
  );
  const words = ({ screen }) => screen.replace(' Map ', '').match(/\w+/g).toSorted();
  expect([ci.screen, words(bare)]).toEqual([usual.screen, words(usual)]);
  expect([usual, bare].map(({ output }) => /\[[\d;]*3\dm/.test(output))).toEqual([true, false]);
  expect(ascii.screen).toMatch(/^[\n -~]+$/);
  expect(ascii.screen).toContain('+- Map -');
});

test('TERM=dumb gets plain lines', async () => {
  const game = new Session(['TERM=dumb', process.execPath, PROGRAM], { file: 'env' });
  await game.sees('Type a number');
  await game.press('1\r1\r', 'Blank to explore');
  expect(game.output).not.toContain('\x1b');
});

test('a game that cannot be saved says so on screen', async () => {
  const game = await onTheMap({ CRAWLBRAWL_HOME: join(PROGRAM, 'home') });
  expect(game.rows[0]).toContain('Not saved');
});
