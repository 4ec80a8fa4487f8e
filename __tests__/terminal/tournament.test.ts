import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

async function atTheTeamsMenu() {
  const game = new Session();
  await game.click('Tournament', 'Which teams?');
  return game;
}

async function namingAVampire() {
  const game = new Session('tournament');
  await game.sees('How many fighters');
  await game.press(`1${KEY.enter}1`, 'Name your Vampire');
  return game;
}

test('a tournament is entered, watched, scrolled and played again', async () => {
  const game = new Session('tournament --seed 7');
  await game.sees('How many fighters');
  await game.press(`4${KEY.enter}1Vlad${KEY.enter}`, 'fighter 2 of 4');
  await game.press(`5\r5\r1\r5\r1\r1\r5\r`, 'Exact.');
  await game.press(`${KEY.enter}++`, 'Round 1: Team A Vampire Vlad vs. Team B Harry Potter');
  await game.sees('Round 2:');
  await game.press(KEY.home, /Round 1:[^]*/);
  await game.sees(/\d+ new lines/);
  const view = game.rows.slice(-9);
  await game.sees(/\d\d new lines/);
  expect(game.rows.slice(-9)).toEqual(view);
  await game.press(` ${KEY.end}`, 'Paused');
  await game.press('s', 'turned the match');

  const same = run(
    'tournament --json --seed 7 --team-a vampire:Vlad,2xharry,vampire --team-b harry,2xvampire,harry',
  ).json();
  expect(run('replay --json', game).json()).toEqual(same);
  expect(game.screen).toContain(`Team A: ${same.points.a} point`);
  await game.press('2', `1. ${same.losers[0].name}`);
  await game.press(`${KEY.enter}1`, 'Round 1:');
  expect(run('history --json', game).json()).toHaveLength(2);
});

test('an unfinished tournament goes on from Continue, to the same end', async () => {
  const args = 'tournament assets/examples/eight-a-side.csv --seed 7';
  const first = new Session(args.replace('assets', `${process.cwd()}/assets`));
  await first.sees('Round 1:');
  await first.kill('SIGKILL');
  const second = new Session([], { home: first.home });
  await second.sees('Continue');
  await second.press(`${KEY.enter}s`, 'Result');
  expect(run('replay --json', second).stdout).toBe(run(`${args} --json`).stdout);
});

test.each(['\x7f', '\b'])('Backspace sent as %j erases one whole character', async (backspace) => {
  const game = await namingAVampire();
  await game.press(`Zoe\u0308👩‍👩‍👧${backspace}${backspace}!`, '❯ Zo!█');
  expect(game.screen).toContain('fighter 1 of 1: name');
});

test.each(['\x1b[200~one\rtwo\r\x1b[201~', 'one\ntwo\n'])(
  'two pasted lines (%j) are one name, and submit nothing',
  async (paste) => {
    const game = await namingAVampire();
    await game.press(paste, '❯ one two█');
    await game.press('q?j', '❯ one twoq?j█');
    expect(game.screen).toContain('Team A, fighter 1 of 1: name');
  },
);

test('Esc steps back through the set-up, and q asks before it drops a team', async () => {
  const game = await namingAVampire();
  await game.press(KEY.enter, 'Team B, fighter 1');
  await game.press('q', 'Quit without them?');
  await game.press('n', 'Team B, fighter 1');
  await game.press(KEY.escape, 'Team A, fighter 1 of 1: type');
  await game.press(KEY.escape, 'How many fighters');
  expect(Session.running.has(game)).toBe(true);
});

test('odd and long names keep the borders in line', async () => {
  const names = ['勇者', 'Zoe\u0308', '👩‍👩‍👧', 'x'.repeat(60), '\x1b[2J'];
  const game = new Session([
    'tournament',
    '--team-a',
    names.map((name) => `harry:${name}`).join(),
    '--team-b',
    '5x harry',
  ]);
  await game.sees('Round 1:');
  await game.press(' ', 'Paused');
  const at = (x: number, y: number) => game.terminal.buffer.active.getLine(y).getCell(x).getChars();
  for (let y = 2; y < 12; y++) expect([0, 21, 58, 79].map((x) => at(x, y)).join('')).toBe('││││');
  expect(game.screen).toMatch(/xxx… 10\/10[^]*\\x1b\[2J/);
});

test('the set-up offers a fair match and the best order, with their odds', async () => {
  const game = await atTheTeamsMenu();
  await game.press(`14${KEY.enter}`, 'Exact.');
  const [a, b] = /Team A wins ([\d.]+)%, Team B ([\d.]+)%/.exec(game.screen).slice(1).map(Number);
  expect(Math.abs(a / (a + b) - 0.5)).toBeLessThan(0.0501);
  await game.press('2', 'The best of all orders');
});

test('the Odds menu shows the duel table, and long work can be cancelled', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('51', 'Vampire beats Barbarian 72.42%');
  await game.press(KEY.down, 'Barbarian beats Barbarian 46.59%');
  await game.press(KEY.escape, 'Team odds');
  await game.press('4', 'The random bot plays');
  await game.press(KEY.escape, 'Team odds');
  game.send('q');
  expect((await game.exit).exitCode).toBe(0);
});

test('teams that were typed are not replaced or left without a yes', async () => {
  const game = await namingAVampire();
  await game.press(`Ann${KEY.enter}r`, 'Exact.');
  await game.press('4', 'Replace the fighters');
  await game.press(KEY.escape, '1 Ann');
  await game.press(KEY.escape, 'Leave without them?');
  await game.press('n', '1 Ann');
  await game.press(KEY.escape, 'Leave without them?');
  await game.press('y', 'Which teams?');
});

test('a path in quotes loads, and a mistake in its file is shown whole', async () => {
  const game = await atTheTeamsMenu();
  await game.press(`3'${process.cwd()}/assets/examples/menagerie.csv' ${KEY.enter}`, 'That did not work');
  expect(game.screen.replace(/[│\s]+/g, ' ')).toMatch(
    /line 2: unknown creature "Phoenix".*creature file that has it/,
  );
});

test("a file's warnings are shown as it loads, and go to standard error from the command line", async () => {
  const file = join(scratchFolder(), 'ogre.csv');
  writeFileSync(file, 'type,attack,defense,armor,strength,special\nOgre,2d6+1,0,0,9,glare 20');
  const warning = "line 2: Ogre's glare 20 can never happen: its highest attack roll is 13";
  const game = await atTheTeamsMenu();
  await game.press(`7${file}${KEY.enter}`, 'can never happen');
  expect(game.screen.replace(/[│\s]+/g, ' ')).toContain(warning);
  await game.press(KEY.enter, 'Put your creatures away');

  const { status, stderr, json } = run(['odds', '--json', '--creatures', file]);
  expect([status, stderr, json().types.at(-1)]).toEqual([0, `crawlbrawl: ${file}, ${warning}\n`, 'ogre']);
});

test('help keeps the keys when the screen beneath it changes', async () => {
  const game = await atTheTeamsMenu();
  await game.press(`12${KEY.enter}?`, 'Help');
  await sleep(3000);
  await game.press(KEY.escape, 'Exact.');
  expect(game.screen).toContain('The teams');
});
