import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { classFolder, run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

test('a league is entered on the screen, and is the same as that of its saved roster', async () => {
  const game = new Session('league --seed 7');
  await game.click('Type them in', 'How many teams');
  await game.press(`3${KEY.enter}1${KEY.enter}=Aces${KEY.enter}`, '=Aces, fighter 1 of 1');
  await game.press(`1${KEY.enter}=aces${KEY.enter}`, 'There already is a team called');
  await game.press(`\x15${KEY.enter}r${KEY.enter}r`, 'odds are exact');
  await game.press(`3${KEY.enter}`, 'Saved');
  await game.press(`${KEY.enter}1`, 'Table');
  await game.press('s', 'won the league');
  expect(run('replay --json', game).stdout).toBe(
    run(['league', join(game.home, 'roster.csv'), '--seed', '7', '--json']).stdout,
  );
});

test('any match can be watched, and a league goes on from Continue', async () => {
  const args = ['league', resolve('assets/examples/league.csv'), '--seed', '7'];
  const { matches, standings } = run([...args, '--json']).json();
  const first = new Session(args);
  await first.sees('Table');
  await first.press('w', /League · Day \d · Round 1/);
  await first.kill('SIGKILL');

  const game = new Session([], { home: first.home });
  await game.sees('Continue');
  await game.press(KEY.enter, 'Table');
  await game.press('s', `${standings[0].team} won the league`);
  await game.press(KEY.enter, 'Against');
  await game.press('5s', 'Day 5 · Result');
  const match = matches.findLast(({ a, b }) => [a, b].includes(standings[0].team));
  expect(game.screen).toContain(`${match[match.winner]} won, with ${match.left[match.winner]} fighter`);
  await game.press(KEY.enter, 'Against');
  await game.press(KEY.escape, 'won the league');
  await game.press('r ', 'Paused');
});

test('the final is decided only on the stage, also after a break', async () => {
  const out = join(scratchFolder(), 'out.csv');
  const game = new Session(`league ${classFolder()} --size 3 --playoff 4 --seed 7 --out ${out}`);
  await game.sees(/Bob .*Dragon \d, Medusa 2/);
  await game.press('1', 'Table');
  await game.press('s', 'The first 4 play on');
  await game.press('s', 'Final: ');
  await game.press('sw', /Final · Round 1/);
  await game.press(KEY.escape, 'Final: ');
  expect([run('replay --json', game).json().champion, existsSync(out)]).toEqual([null, false]);
  await game.press('ws', 'Final · Result');
  await game.press(KEY.enter, 'The champion is Di');
  expect(readFileSync(out, 'utf8')).toMatch(/\nDi,.*,won \d-0 against \w+\n/);
  await game.press(KEY.escape, 'Diff');
  await game.press('rs', 'The first 4 play on');
  await game.press('s', 'Final: ');
  await game.press(`${KEY.right}b`, 'Diff');
  expect(game.screen).not.toContain('champion is');
});

test('on the review, fighters are changed, renamed and moved, and saving asks before it replaces a file', async () => {
  const game = new Session('tournament');
  const file = join(game.home, 'roster.csv');
  writeFileSync(file, 'precious');
  await game.sees('How many fighters');
  await game.press(KEY.escape, 'Which teams?');
  await game.press('4', 'Exact.');
  await game.press(`5${KEY.enter}4${KEY.enter}dnZoë${KEY.enter}`, /❯ Zoë +Medusa/);
  await game.press(`${KEY.right}xa6${KEY.enter}`, 'Minotaur No.1');
  await game.press(`${KEY.up.repeat(3)}${KEY.enter}Reds${KEY.enter}`, '❯ Reds');
  await game.press(KEY.escape, 'Best order for Reds');
  await game.press(`6${KEY.enter}`, 'Replace it?');
  await game.press('n', 'Type a path');
  expect(readFileSync(file, 'utf8')).toBe('precious');
  await game.press(`${KEY.enter}y`, 'Saved');
  expect(readFileSync(file, 'utf8').trim().split('\n').slice(1)).toEqual([
    'Team A,Vampire,Orlok',
    'Team A,Medusa,Zoë',
    'Team A,Harry Potter,Gary Blotter',
    'Reds,Harry Potter,Perry Otter',
    'Reds,Vampire,Mircalla',
    'Reds,Minotaur,Minotaur No.1',
  ]);
  await game.press(`${KEY.enter}3`, 'The best of all orders');
  await game.press('1', 'Round 1');
  const { order } = run(['advise', file, '--team', 'b', '--json']).json();
  await game.sees(order[0].name);
  await game.press('s', 'What next?');
  expect(run('replay --json', game).json().rounds[0].b.name).toBe(order[0].name);
  await game.press('7', 'Dungeon');
  await game.press('6', 'Team A vs. Reds');
});

test('a creature file is loaded from the Odds menu, remembered, narrowed to and exported', async () => {
  const file = join(scratchFolder(), 'mine.csv');
  writeFileSync(file, 'type,attack,defense,armor,strength\nOgre,1d8+1d4+2,1d10+1d4-1,1,9');
  const first = new Session();
  await first.sees('Five heroes');
  await first.press(`55${file}${KEY.enter}`, 'remembered: Ogre');
  await first.kill('SIGKILL');

  const game = new Session([], { home: first.home });
  await game.sees('Five heroes');
  await game.press('51', /Mean Price.*Ogre/);
  await game.press('r', /Mean Price[^\n]*\n│ Blue Men/);
  await game.press('o', 'Ogre beats Blue Men');
  await game.press(`e${KEY.enter}`, 'Saved');
  expect(readFileSync(join(game.home, 'duels.csv'), 'utf8')).toMatch(
    /^\ufefftype,Blue Men,.*,mean,price,exact\nOgre,[^\n]*\n$/,
  );
  await game.press(KEY.enter, 'marked duel');
  await game.press(KEY.escape, 'Team odds');
  await game.press(`22${KEY.enter}`, /fighter 1 of 3[^]*Ogre +1d8\+1d4\+2 /);
  await game.press(`c${KEY.right}`, /1d8\+1d4\+2[^]*1d10\+1d4-1/);

  rmSync(file);
  const third = new Session('tournament', { home: first.home });
  await third.sees('Your creature file no longer loads');
});
