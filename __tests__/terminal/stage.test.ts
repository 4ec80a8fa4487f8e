import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

const MATCH = 'tournament --seed 7 --team-a vampire:Vlad,blue-men --team-b medusa:Gorgo,harry';
const RGB = { COLORTERM: 'truecolor' };

/** How many rows have a background of their own in the middle of the screen. */
function pictureRows({ terminal, rows }: Session) {
  const middleOf = (y: number) => terminal.buffer.active.getLine(y).getCell(terminal.cols / 2);
  return rows.filter((_, y) => !middleOf(y).isBgDefault()).length;
}

test('a duel has its stage, its dice and its log, and is silent while paused', async () => {
  const game = new Session(MATCH, { env: RGB });
  await game.sees(/(Vlad|Gorgo): \d+ - \d+ - armor \d = \d+/);
  await game.press(' ', 'Paused');
  await game.sees(/(Vlad|Gorgo) hits for/);
  expect(pictureRows(game)).toBe(8);
  await game.settles();
  const written = game.output.length;
  await sleep(1200);
  expect(game.output.length).toBe(written);
});

test('a larger window goes to the fighters and the plot, not to the log', async () => {
  const game = new Session(MATCH, { env: RGB, cols: 160, rows: 45 });
  await game.sees("Team A's chance");
  await game.press(' ', 'Paused');
  expect(pictureRows(game)).toBeGreaterThan(20);
  expect(game.rows.findIndex((row) => row.includes('Rounds'))).toBeGreaterThan(30);
});

test.each([{ NO_COLOR: '1' }, { LANG: 'C' }])('with %j the duel is whole, in letters', async (env) => {
  const game = new Session(MATCH, { env });
  await game.sees(/\(o o\)[^]*@ @/);
  await game.sees(/(Vlad|Gorgo): \d+ - \d+/);
  expect(pictureRows(game)).toBe(0);
  await game.press('s', 'began at');
});

test('from a result, the rounds and the replay lead back to it', async () => {
  const game = new Session(MATCH);
  await game.sees('Round 1:');
  await game.press('s', 'began at');
  const result = game.screen.match(/Team . wins.*/)[0];
  await game.press('4', 'The rounds');
  await game.sees('Round 1: Team A Vampire Vlad');
  await game.press(KEY.escape, result);
  await game.press('5', 'Replay · Round 1');
  await game.press(KEY.escape, result);
  await game.press(KEY.escape, 'Five heroes');
});

test('Esc retraces the way to a match, screen by screen', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('522', 'How many fighters');
  await game.press(`1${KEY.enter}1Ann${KEY.enter}r`, 'Exact.');
  const seedOfMatch = async () => {
    await game.press(KEY.enter, 'Round 1:');
    const [seed] = /Seed \S+/.exec(game.screen);
    await game.press(KEY.escape, 'The teams');
    return seed;
  };
  expect(await seedOfMatch()).not.toBe(await seedOfMatch());
  await game.press(`${KEY.escape}y`, 'Which teams?');
  await game.press(KEY.escape, 'Duel table');
});

test('Esc leads from loaded teams back to where they were loaded', async () => {
  const game = new Session('tournament');
  await game.sees('How many fighters');
  await game.press(KEY.escape, 'Grudge match');
  await game.press('4', 'The teams');
  await game.press(KEY.escape, 'Grudge match');
  await game.press(KEY.escape, 'Five heroes');
});
