import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { GAME_ACTIONS, historyView, openStored } from '../../source/flows/history';
import { newGame } from '../../source/flows/play';
import { classic } from '../../source/games/classic/game';
import { tournament } from '../../source/games/tournament/game';
import { extendLog } from '../../source/text/narrator';
import { actions, useAppStore } from '../../source/ui/store/store';
import { teams } from '../support/arena';
import { asJson } from '../support/dungeon';
import { scratchFolder } from '../support/program';

const now = useAppStore.getState;
const linesIn = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n');
const titles = () => now().trail.map(({ title }) => title);

async function changed(act: () => void) {
  const before = now();
  for (act(); now() === before;) await sleep(1);
}

afterEach(actions.home);

test('a move is on disk before the store shows it, and an illegal one changes nothing', () => {
  actions.follow(newGame(classic, { seed: 'ember' }));
  const { run, moment } = now().game;
  const stored = [];
  const stop = useAppStore.subscribe(() => stored.push(linesIn(run.file).length));
  actions.act('flee');
  actions.act('explore');
  stop();
  expect(stored).toEqual([3]);
  expect(now().game).toMatchObject({ turn: 1, before: moment.frame, moment: { command: 'explore' } });
});

test('leaving a game frees its file, and resuming brings back the moment and the log', async () => {
  actions.follow(newGame(classic, { seed: 'ember' }));
  for (let move = 0; move < 9; move++) actions.act(now().game.moment.frame.actions[0]);
  const { run, moment, log } = now().game;
  actions.back();
  expect([titles(), now().game]).toEqual([['crawlbrawl'], undefined]);
  await changed(() => actions.choose(() => openStored({ file: run.file, result: 'unfinished' })));
  expect(asJson([now().game.moment, now().game.log])).toEqual(asJson([moment, log]));
});

test('a game that was opened from History leads back there, however many followed it', async () => {
  actions.follow(newGame(classic, { seed: 'again', size: { width: 6, height: 7 } }));
  const { run, moment } = now().game;
  actions.home();
  actions.follow(historyView());
  await changed(() => actions.choose(() => GAME_ACTIONS.again(run)));
  expect(asJson(now().game.moment)).toEqual(asJson(moment));
  actions.follow(newGame(classic, {}));
  actions.back();
  expect(titles()).toEqual(['crawlbrawl', 'History']);
});

test('a file that is no run gets a page that says so, and the screen stays', async () => {
  const file = join(scratchFolder(), 'diary.jsonl');
  writeFileSync(file, 'Dear diary\n');
  await changed(() => actions.choose(() => GAME_ACTIONS.replay({ file })));
  expect([titles(), now().page.messages[0].text]).toEqual([
    ['crawlbrawl'],
    expect.stringContaining('not a crawlbrawl run'),
  ]);
});

test('a game that plays itself makes only the moves that are asked for, and stores each first', () => {
  actions.follow(newGame(tournament, { teams: teams('3x harry', '3x vampire'), seed: '7' }));
  actions.playOwnMoves(() => true);
  const { run, moment } = now().game;
  expect([moment.frame.state.rounds.length, linesIn(run.file).length]).toEqual([1, 3]);
});

test('the log keeps only its end', () => {
  const log = extendLog(Array(2000).fill({ text: 'old' }), [{ text: 'new' }]);
  expect([log.length, log.at(-1).text]).toEqual([2000, 'new']);
});
