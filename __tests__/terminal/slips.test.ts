import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { hero, inFight, monster, play } from '../support/dungeon';
import { bout, setOut, visit } from '../support/expedition';
import { resumedAt, resumedPlainly } from '../support/prepared';
import { run, runFiles, scratchFolder } from '../support/program';
import { recording } from '../support/recordings';
import { KEY, PAUSE_MS, Session } from '../support/session';
import { wholeGame } from '../support/whole-games';

afterEach(Session.endAll);

const atShop = () => visit({ ...setOut(), party: setOut().party.gaining(100) }, '$');
const afterAKill = () =>
  play(
    inFight(
      [hero('fighter', 'Ann', 50), hero('fighter', 'Bo', 50)],
      [monster('Rat', 30, 3, 4, 0), monster('Goblin', 1, 3, 4, 1)],
    ),
    'target 2',
  ).state;

test("on the screen, a slain monster's number does nothing", async () => {
  const game = await resumedAt(afterAKill());
  await game.sees('6 Flee');
  await game.press('21', 'Round 2');
  expect(game.played()).toEqual(['target 1']);
});

test('on the screen, flight is asked about, and its failure is shown', async () => {
  const game = await resumedAt(bout('ranger mage rogue fighter healer | rat rat goblin goblin wolf'));
  await game.press('f', /Try to flee[^]*10%[^]*5 turns/);
  await game.press(`${KEY.enter}n`, 'Kestrel · Focus');
  await game.press('fy', 'You fail to get away, and the monsters strike.');
  expect(game.played()).toEqual(['flee']);
});

test('on the screen, the forecast follows the marked skill, and a round that would kill is asked about', async () => {
  const game = await resumedAt(bout('mage fighter | goblin | Goblin=99, Ysolde=0, target 1'));
  await game.sees(/Stab: Ysolde[^]*DIES/);
  await game.press(KEY.enter, 'Ysolde is about to die.');
  await game.press('ns', 'Stab: Brom blocks');
  expect(game.screen).not.toContain('DIES');
  expect(game.played()).toEqual([]);
});

test('on the screen, a lesson that was bought leads back to the shop', async () => {
  const game = await resumedAt(atShop());
  await game.click('Study', 'A lesson: choose one');
  await game.press('1', /A shop: one of each[^]*7 Raise the fallen/);
});

test('at a keyboard, plain mode gives Flee no number, takes names, asks, and goes back into the shop', async () => {
  const fight = await resumedPlainly(afterAKill());
  await fight.sees('f Flee, 50%. a Auto.');
  await fight.press('2\r', '"2" is not a legal command');
  await fight.press('rat\r', "Ann's turn");
  expect(fight.played()).toEqual(['target 1']);

  const shop = await resumedPlainly(atShop());
  await shop.press('study\r', 'Lesson.');
  await shop.press('1\r', /You choose[^]*Shop\. You have 40/);
  await shop.press('leave\rboss\r', 'Type y to fight, or n.');
  await shop.press('\r', 'Nothing is done.');
  await shop.press('boss\ry\r', 'A fight:');
});

test('plain mode walks to the stairs by name', () => {
  const { stdout } = run('dungeon --plain --seed eming-3275', { input: 'stairs\n'.repeat(3) });
  expect(stdout).toContain('You take the stairs.');
});

test('a script is never asked, and its numbers keep their meaning', () => {
  const input = ['begin', 'leave', 'go 1', 'flee'].join('\n');
  const { stdout } = run('dungeon --rules expedition --edition 2 --plain --seed 24', { input });
  expect(stdout).toMatch(/\d+ Flee, \d+%\. \d+ Auto\.[^]*You (fail to )?get away\./);
  expect(stdout).not.toContain('Try to flee');
});

function homeWith(stored: string) {
  const home = scratchFolder();
  mkdirSync(join(home, 'runs'));
  writeFileSync(join(home, 'runs', 'stored.jsonl'), stored);
  return home;
}

/** Resumes a stored game so many records before its end. */
async function nearTheEnd(stored: string, records: number) {
  const home = homeWith(`${stored.trimEnd().split('\n').slice(0, -records).join('\n')}\n`);
  const game = new Session('dungeon --resume', { home });
  await game.sees('Fight');
  return game;
}

test('a double click in a draft between two people buys one creature', async () => {
  const game = new Session('draft --player-b human --seed 7');
  await game.sees('buy fighter 1');
  const y = game.rows.findIndex((row) => row.includes('❯ 1')) + 1;
  const click = (x: number) => `\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`;
  await game.press(click(9) + click(10), ' buys ');
  await game.settles();
  expect(run('replay --json', game).lines()).toHaveLength(2);
});

test('keys that go on as the party falls do not answer the ending, and work again after a pause', async () => {
  const game = await nearTheEnd(recording('descent-lost').file, 1);
  for (let after = 0; after < 8; after += Number(game.screen.includes('What next?'))) {
    game.send('a1y');
    await sleep(100);
  }
  expect([game.screen.includes('Defeat'), runFiles(game.home).length]).toEqual([true, 1]);
  await sleep(PAUSE_MS);
  await game.click('New game', 'Begin with this party');
});

test('deleting the win that opened a difficulty says so first', async () => {
  const game = new Session('history', { home: homeWith((await wholeGame('expedition')).stored) });
  await game.sees('1 won');
  await game.press('d', /It opened[\s│]+difficulty[\s│]+1/);
  await game.press('n', '1 won');
  expect(runFiles(game.home)).toHaveLength(1);
});

test('a seed that is pasted with spaces around it is the same seed', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('152', 'Type a seed');
  await game.press(`\x1b[200~ orrav-5330 \x1b[201~ ${KEY.enter}`, 'Begin with this party');
  expect(run('history --json', game).json()).toMatchObject([{ seed: 'orrav-5330' }]);
});

test('Esc after a league leads to the main menu', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('441', 'Table');
  await game.press('s', 'won the league');
  await game.press(KEY.escape, 'Five heroes');
});
