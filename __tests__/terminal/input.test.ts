import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { PROGRAM, run, scratchFolder } from '../support/program';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

const MAP = 'Left to clear';
const WHEEL = { up: '\x1b[<64;10;10M', down: '\x1b[<65;10;10M' };

async function opened(args: string | string[], text: string, options = {}) {
  const game = new Session(args, options);
  await game.sees(text);
  return game;
}

/** The commands that some keys play on the map. */
async function played(keys: string, home = scratchFolder()) {
  const game = await opened('dungeon --seed ember --size 100x100', MAP, { home });
  game.send(`${keys}Q`);
  await game.exit;
  return run('replay --json', game).lines();
}

/** It is the title's last item but one. */
const TO_SETTINGS = '8';

async function settings(home = scratchFolder()) {
  const game = await opened([], 'Settings', { home });
  await game.click('Settings', 'Motion');
  return game;
}

test('Caps Lock, the keypad, and Cyrillic and Greek letters step as the arrows do, and the wheel not at all', async () => {
  const arrows = await played(KEY.left + KEY.right + KEY.up + KEY.down);
  expect(arrows).toHaveLength(5);
  for (const keys of ['ADWS', '46\x1bOx\x1bOr', 'фВςσ', `a${WHEEL.up}d${WHEEL.down}\x1b[M\`aaws`])
    expect(await played(keys)).toEqual(arrows);
});

test('a letter of another script gets a hint', async () => {
  const game = await opened('dungeon', MAP);
  await game.press('ש', 'switch the keyboard layout');
});

test('a click picks an item or a key of the bar, and the wheel moves through a list', async () => {
  const game = await opened([], 'History');
  await game.press(WHEEL.up + WHEEL.down + WHEEL.down + WHEEL.up, '❯ 2 Tournament');
  await game.click('help', 'Show the keys');
  await game.click('close', 'History');
  await game.click('Tournament', 'Which teams?');
  await game.click('Type them in', 'How many fighters');
  await game.press('\x1bOM', 'fighter 1 of 3');
});

test('a name is edited at a cursor, and Alt does not leave it', async () => {
  const game = await opened('tournament', 'How many fighters');
  await game.press('\r1', 'Name your');
  await game.press(`Sir Bob${KEY.left}${KEY.left}X`, '❯ Sir BXob');
  await game.press(`\x1bb\x1bzold ${KEY.home}\x1b[3~${KEY.end}\x1b\x7f`, '❯ ir old █');
  await game.press('\x17Jo\r', /1\W+ir Jo/);
});

test('names in any script are shown whole, with the borders in line, also where the locale does not say UTF-8', async () => {
  const game = await opened('tournament', 'How many fighters', { env: { LANG: 'en_IN' } });
  await game.press('6\r', 'fighter 1 of 6');
  const names = ['José', 'किरण', 'விஜய்', 'น้ำฝน', 'ｶﾞﾝﾀﾞﾑ'];
  for (const [index, name] of names.entries()) {
    await game.press('1', 'Name your');
    await game.press(`${name}\r`, `fighter ${index + 2} of 6`);
  }
  await game.settles();
  for (const name of names) {
    const line = game.terminal.buffer.active.getLine(game.rows.findIndex((row) => row.includes(name)));
    expect([name, ...[0, 39, 40, 79].map((x) => line?.getCell(x)?.getChars())]).toEqual([name, ...'││││']);
  }
});

test('Tab completes a path, and lists the files that it could mean', async () => {
  const game = await opened('tournament', 'How many fighters');
  for (const name of ['teams-a.csv', 'teams-b.csv'])
    writeFileSync(join(game.home, name), 'team,type,name\nA,vampire,Zed\nB,medusa,Yan\n');
  await game.press(KEY.escape, 'Roster file');
  await game.click('Roster file', 'Tab complete');
  await game.press('te\t', /teams-█[^]*teams-a.csv {2}teams-b.csv/);
  await game.press('b\t\r', 'Zed');
});

test('settings take effect at once, and are kept', async () => {
  const game = await settings();
  await game.press('12', /Motion: fast[^]*Pictures: off/);
  expect(game.terminal.modes.mouseTrackingMode).toBe('vt200');
  await game.press('3', /Mouse: off/);
  await game.until(() => game.terminal.modes.mouseTrackingMode === 'none', 'the mouse let go');
  const again = await opened([], 'Settings', { home: game.home });
  await again.press(TO_SETTINGS, /Motion: fast[^]*Pictures: off[^]*Mouse: off/);
  expect(again.output).not.toContain('?1000h');
  expect(again.output).toContain('?1007l');
});

test('a rebound key plays, shows in the bar and the help, and can be reset', async () => {
  const game = await settings();
  await game.press('4', 'Move left');
  await game.click('Explore', 'Press the new key');
  await game.press('7', 'keeps its own meaning');
  await game.press('g', 'Explore is now g · Go to is now o');
  const map = await opened('dungeon --seed ember', 'g explore', { home: game.home });
  await map.press('?', /g +Walk to the nearest/);
  await map.press('\rg', /You find|A fight/);
  await game.press(KEY.escape, '2 keys changed');
  await game.press('5', 'Forget the 2 keys');
  await game.press('y', 'Choose your own');
  await opened('dungeon', 'o explore', { home: game.home });
});

test('colours and letters only take effect at once', async () => {
  const game = await opened([], 'Settings', { env: { COLORTERM: '', NO_COLOR: '1' } });
  await game.press(TO_SETTINGS, 'Colours: automatic');
  expect(game.output).not.toContain('38;');
  await game.press('6', /▀[^]*Colours: rgb/);
  expect(game.output).toContain('38;2;');
  await game.press('7', 'Letters only: on');
  await game.until(() => /^[ -~\n]+$/.test(game.screen), 'nothing but ASCII');
});

test('every warning about the settings can be read whole, and the rest of them holds', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"mosue": false, "keys": {"qiut": "y", "explore": "z"},\n}');
  const game = await opened('dungeon', 'Warnings', { home });
  await game.sees(/line 1: there is a comma too many[^]*nearest is "mouse"[^]*nearest is "quit"/);
  await game.press(KEY.escape, 'z explore');
  expect(run('--plain', { home }).stderr).toMatch(/line 1: .*\n.*"mouse".*\n.*"quit"/);
});

test('on a full disk a change holds for now, and the old file stays with nothing beside it', async () => {
  const home = scratchFolder();
  const text = JSON.stringify({ creatures: ['a', 'b'].map((name) => name.repeat(1000)) });
  writeFileSync(join(home, 'settings.json'), text);
  const limited = ['-c', 'ulimit -f 1; exec "$0" "$1"', process.execPath, PROGRAM];
  const game = await opened(limited, 'Settings', { home, file: 'sh' });
  await game.press(`${TO_SETTINGS}3`, /The settings are not saved[^]*Mouse: off/);
  expect([readdirSync(home), readFileSync(join(home, 'settings.json'), 'utf8')]).toEqual([
    ['settings.json'],
    text,
  ]);
});

test('an old-form click far to the right takes no key with it', async () => {
  const game = await opened('dungeon --seed ember', MAP, { cols: 220 });
  game.child.write(Buffer.from([0x1b, 0x5b, 0x4d, 32, 0xc3, 0xa9, 0x3f]));
  await game.sees('Walk to the nearest');
});
