import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { classic } from '../../source/games/classic/game';
import { extendLog } from '../../source/text/narrator';
import { actions, useGame } from '../../source/ui/store/store';
import { teams } from '../support/arena';
import { asJson } from '../support/dungeon';
import { scratchFolder } from '../support/program';

const now = useGame.getState;
const linesIn = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n');

async function changed(act: () => void) {
  const before = now();
  for (act(); now() === before;) await sleep(1);
}

afterEach(actions.home);

test('a move is on disk before the store shows it, and an illegal one changes nothing', () => {
  actions.newGame(classic, { seed: 'ember' });
  const { run, moment } = now().play;
  const stored = [];
  const stop = useGame.subscribe(() => stored.push(linesIn(run.file).length));
  actions.act('flee');
  actions.act('explore');
  stop();
  expect(stored).toEqual([3]);
  expect(now().play).toMatchObject({ turn: 1, before: moment.frame, moment: { command: 'explore' } });
});

test('leaving a game frees its file, and resuming brings back the moment and the log', async () => {
  actions.newGame(classic, { seed: 'ember' });
  for (let move = 0; move < 9; move++) actions.act(now().play.moment.frame.actions[0]);
  const { run, moment, log } = now().play;
  actions.back();
  expect(now()).toMatchObject({ route: { screen: 'title' }, play: undefined });
  await changed(() => actions.resume(run.file));
  expect(asJson([now().play.moment, now().play.log])).toEqual(asJson([moment, log]));
});

test('a game that was opened from History leads back there', async () => {
  actions.newGame(classic, { seed: 'again', size: { width: 6, height: 7 } });
  const { run, moment } = now().play;
  actions.home();
  actions.open({ screen: 'history' });
  await changed(() => actions.playAgain(run.file));
  expect(asJson(now().play.moment)).toEqual(asJson(moment));
  actions.back();
  expect(now().route).toEqual({ screen: 'history' });
});

test('a file that is no run gets a page that says so, and the screen stays', async () => {
  const file = join(scratchFolder(), 'diary.jsonl');
  writeFileSync(file, 'Dear diary\n');
  await changed(() => actions.replay(file));
  expect([now().route.screen, now().sheet.messages[0].text]).toEqual([
    'title',
    expect.stringContaining('not a crawlbrawl run'),
  ]);
});

test('a tournament plays only the rounds that are shown, and stores each first', () => {
  actions.newTournament({ teams: teams('3x harry', '3x vampire') }, '7');
  actions.seek(1);
  const { run, rounds, cursor } = now().watch;
  expect([rounds.length, cursor, linesIn(run.file).length]).toEqual([1, 1, 3]);
});

test('each step of a set-up can be taken back', () => {
  actions.setUp();
  actions.enrol({ size: 2 });
  actions.unenrol();
  expect([now().route.screen, now().enrolment.size]).toEqual(['setup', undefined]);
  actions.unenrol();
  expect(now().route.screen).toBe('title');
});

test('the log keeps only its end', () => {
  const log = extendLog(Array(2000).fill({ text: 'old' }), [{ text: 'new' }]);
  expect([log.length, log.at(-1).text]).toEqual([2000, 'new']);
});
