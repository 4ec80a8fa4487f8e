import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

/** A stored series between two people, in which both have four fighters and the lineups are due. */
function lineupsDue() {
  const played = run('draft --json --seed 2 --player-a human:Ada --player-b human:Bo', {
    input: 'buy 1\nbuy 1\nbuy 1\nbuy 1\nbuy 1\nbuy 1\nbuy 1\nbuy 1',
  });
  expect(played.lines().at(-1)).toMatchObject({ phase: 'order', turn: 'a' });
  return played;
}

test('a draft is begun from the title menu, and the computer answers a purchase made with the mouse', async () => {
  const game = new Session();
  await game.click('Draft', 'Shark, hard');
  await game.click('Shark, hard', 'What is your name?');
  await game.press(`Ada${KEY.enter}`, 'Ada: buy fighter 1 of 4');
  expect(game.screen).toMatch(/Beats: [^]*Fears: /);
  await game.click('❯ 1', 'Ada: buy fighter 2 of 4');
  expect(run('replay --plain', game).stdout).toMatch(/> buy 1\nAda buys .*\nShark buys /);
});

test('two people line up in secret, watch the match, see what their orders were worth, and keep', async () => {
  const { home } = lineupsDue();
  const game = new Session('draft --resume', { home, env: { NO_COLOR: '1' } });
  await game.sees('Bo, look away');
  await game.press(KEY.enter, 'Chance to beat');
  await game.sees(/all that Bo could choose.*\n.*Mean.*%.*\n.*Worst.*% +if /);
  await game.press('321', /❯ 5 Fight/);
  await game.press('5', 'Ada, look away');
  expect(game.screen).not.toMatch(/1st|2nd/);
  await game.press(KEY.enter, 'Chance to beat');
  await game.press('5', 'Match 1 · Round 1');
  await game.press('s', 'On to the score');
  await game.press('1', /Ada's order: .*\n.*Team.*%.*\n.*Played.*%[^]*Bo's order: /);
  await game.press('1', 'keep 2, sell the rest');
  await game.press('1', 'stays');
  await game.press('2', / keeps /);
  const turns = run('replay --json', game).lines();
  const [match] = turns.flatMap(({ events }) => events.filter(({ type }) => type === 'match'));
  const bought = turns.find(({ phase }) => phase === 'order').teams.a;
  expect(match.lineups.a).toEqual([2, 1, 0, 3].map((place) => bought[place].type));

  const replay = new Session('replay', { home });
  await replay.sees('Replay 0/');
  await replay.press(KEY.end, / keeps /);
  await replay.press(KEY.left, 'Match 1 · Round 1');
});

test('plain mode does not echo an order that another person could read', async () => {
  const game = new Session('draft --resume --plain', lineupsDue());
  await game.sees('is not shown');
  await game.settles();
  await game.press('order 3 2 1 4\r', 'Ada has set a lineup');
  await game.settles();
  await game.press('order 1 2 3 4\r', 'Ada, keep 2');
  await game.press('help\r', /^help$/m);
  expect(game.output).not.toContain('3 2 1 4');
});

test("History opens a draft's recap, on the screen and in plain lines", async () => {
  const { home } = run('draft --json --seed 1 --player-a easy --player-b normal');
  const recap = run('review', { home }).stdout;
  expect(run('--plain', { home, input: 'history\nreview 1' }).stdout).toContain(recap);
  const game = new Session([], { home });
  await game.click('History', 'v review');
  await game.press('v', recap.split('\n')[1]);
});

test('two machines meet from the menus, line up at once, and each watches the match at its own pace', async () => {
  const { home } = lineupsDue();
  const host = new Session('draft --resume --host 0', { home });
  await host.sees('Waiting for Bo to rejoin');
  const [invitation] = /127\S+/.exec(host.screen);
  const guest = new Session();
  await guest.click('Draft', 'Join a draft');
  await guest.click('Join a draft', 'Paste the invitation');
  await guest.press(`${invitation}${KEY.enter}`, 'What is your name?');
  await guest.press(`Bo${KEY.enter}`, 'Bo: set your lineup');
  await guest.press('5', 'Waiting for Ada to line up');
  await host.press('5', 'Match 1 · Round');
  await guest.sees(/Match 1 · Round.*Seed hidden/);
  await guest.press('q', '');
  expect((await guest.exit).exitCode).toBe(0);
  await host.sees('Waiting for Bo to rejoin');

  const again = new Session('draft', { home: guest.home });
  await again.sees(/Bo: buy fighter 1/);
});

test("the screen tells which of the command's creatures are too dear for the market", async () => {
  const file = join(scratchFolder(), 'mine.csv');
  writeFileSync(file, 'type,attack,defense,armor,strength\nGodzilla,9d6,1d6,9,40\n');
  const game = new Session(['draft', '--creatures', file, '--seed', '2']);
  await game.sees('Warnings');
  expect(game.screen).toMatch(/Left out of the market.*Godzilla/s);
  await game.press(KEY.enter, 'buy fighter');
});
