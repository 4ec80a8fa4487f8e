import { afterEach, expect, test } from '@jest/globals';
import { hero, inFight, monster, play } from '../support/dungeon';
import { bout, setOut, visit } from '../support/expedition';
import { resumedAt, resumedPlainly } from '../support/prepared';
import { run } from '../support/program';
import { KEY, Session } from '../support/session';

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
  await game.press('1', 'A shop: one of each');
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
  const { stdout } = run('dungeon --rules expedition --plain --seed 24', { input });
  expect(stdout).toMatch(/\d+ Flee, \d+%\. \d+ Auto\.[^]*You (fail to )?get away\./);
  expect(stdout).not.toContain('Try to flee');
});
