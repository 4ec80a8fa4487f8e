import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { endingItems, newGame } from '../../source/flows/play';
import { session } from '../../source/flows/session';
import { afterSteps, numberedItems } from '../../source/flows/step';
import { mainMenu } from '../../source/flows/title';
import { classic } from '../../source/games/classic/game';
import { dungeonNamed } from '../../source/games/index';
import { run, scratchFolder } from '../support/program';
import { recording } from '../support/recordings';
import { Session } from '../support/session';

beforeEach(() => {
  process.env.CRAWLBRAWL_HOME = scratchFolder();
  Object.assign(session, { mode: 'screen', save: true, isPiped: false });
});
afterEach(Session.endAll);

const labelsOf = (shown) => numberedItems(shown.items()).map(({ number, label }) => `${number} ${label}`);

test('the main menu has the same few entries in both modes, and Continue moves no number', () => {
  const before = labelsOf(mainMenu());
  newGame(classic, {}).run.close();
  session.mode = 'plain';
  expect(before.slice(0, 2)).toEqual(['1 Dungeon', '2 Tournament']);
  expect(labelsOf(mainMenu())).toEqual([...before, '9 Continue']);
});

test('the way back skips questions that were answered, and a game takes the place of the one before', () => {
  const step = (title: string, lasts?: string, kind = 'menu') => ({ kind, title, lasts });
  const after = (...steps) =>
    afterSteps([step('main')], steps)
      .map(({ title }) => title)
      .join();
  expect(after(step('seed', 'question'), step('size', 'question'))).toBe('main,seed,size');
  expect(after(step('type', 'question'), step('name', 'once'), step('type 2', 'question'))).toBe(
    'main,type,type 2',
  );
  expect(after(step('size', 'question'), step('teams'), step('editor'), step('teams'))).toBe('main,teams');
  expect(after(step('one', 'game', 'play'), step('review'), step('two', 'game', 'play'))).toBe(
    'main,review,two',
  );
});

test('the next difficulty is tried with the party that won, its fallen too', () => {
  const game = dungeonNamed('expedition');
  const party = ['monk', 'bard', 'rogue', 'mage', 'ranger'];
  const { state } = game.start({ seed: 'x', party }).frame;
  const [fallen] = state.party.members;
  const frame = {
    state: { ...state, phase: 'won', party: state.party.without(fallen.who), fallen: [fallen] },
  };
  const items = numberedItems(endingItems({ game, header: { seed: 'x' }, frame }));
  const { run: next } = items.find(({ label }) => label === 'Try difficulty 1').open();
  next.close();
  expect(next.moment.frame.state.party.members.map(({ kind }) => kind).sort()).toEqual(party.toSorted());
});

test('plain mode at a terminal has the same tree as the screen', async () => {
  const game = new Session('--plain', { rows: 60 });
  await game.sees(/1\. Dungeon.*\n2\. Tournament[^]*8\. Settings.*\nType/);
  await game.press('1\r', /3\. Expedition.*\n4\. Daily.*\n5\. Custom/);
  await game.press('daily\r1\r', 'Classic dungeon. Seed: 2');
  await game.press('menu\r', /9\. Continue.*\nType a number or a name\. Blank for 9\./);
});

describe('History', () => {
  function stored() {
    const { home } = run('bot --save --games 2');
    mkdirSync(join(home, 'runs'), { recursive: true });
    for (const name of ['classic-won', 'descent-won', 'descent-lost', 'tournament-five'])
      writeFileSync(join(home, 'runs', `${name}.jsonl`), recording(name).file);
    return home;
  }

  test("the command filters by game and result, and only a script gets bots' games unasked", () => {
    const home = stored();
    const count = (flags: string) => run(`history --json${flags}`, { home }).json().length;
    expect(['', ' --game descent', ' --result won', ' --game descent --result lost'].map(count)).toEqual([
      6, 2, 4, 1,
    ]);
    expect(run('history --plain', { home }).stdout).toMatch(
      /\n4 games\. Record: 2 won, 1 lost\. Hidden: 2 games by bots/,
    );
    expect(run('history --plain --bots', { home }).stdout).toMatch(/\n6 games\. Record: 2 won, 1 lost\.\n/);
    expect(run('history', { home }).stdout).toMatch(/\n6 games\./);
  });

  test("players' campaigns are one kind, whatever they call themselves", async () => {
    const home = stored();
    for (const name of ['Descent', 'Mine']) {
      writeFileSync(join(home, 'my.yaml'), `name: ${name}\nextends: descent`);
      run(`dungeon --campaign ${join(home, 'my.yaml')} --json`, { home });
    }
    const names = (game: string) =>
      run(`history --json --game ${game}`, { home })
        .json()
        .map(({ name }) => name);
    expect([names('mods'), names('descent')]).toEqual([
      ['Mine', 'Descent'],
      [undefined, undefined],
    ]);
    expect(run('--plain', { home, input: 'history\nmods\n' }).stdout).toMatch(
      /Mod: Descent.*\n2 games\. Record: 0 won/,
    );
    const game = new Session('history', { home, cols: 80 });
    await game.sees(/Descent.* Mods +│/);
    await game.click('Mods', /2 games[^]*\[Mods\]/);
  });

  test('in plain mode a game keeps its number under any filter, and gives its path', () => {
    const home = stored();
    const games = run('history --json', { home }).json();
    const lost = games.findIndex(({ result }) => result === 'lost');
    const said = (input: string) => run('--plain', { home, input: `history\n${input}\n` }).stdout;
    expect(said('lost')).toMatch(new RegExp(`\\n${lost + 1}\\. Descent.*Lost.*\\n1 game\\. `));
    expect(said(`path ${lost + 1}`)).toContain(`\n${games[lost].file}\n`);
    expect(said('more')).not.toContain('default bot');
    expect(said('bots')).toMatch(/\n1\. .*default bot/);
  });

  test('the screen has the same filters, the record and the path', async () => {
    const game = new Session('history', { home: stored(), cols: 140 });
    await game.sees(/4 games\. Record: 2 won, 1 lost[^]*Tournament +│[^]*2 games by bots: hidden/);
    await game.press('b', /6 games[^]*default bot/);
    await game.click(' Descent  Tournament', /2 games\. Record: 1 won, 1 lost/);
    await game.press('ww', /1 game\b[^]*Result: lost/);
    await game.press('p', join(game.home, 'runs', 'descent-lost.jsonl'));
  });
});
