import { afterEach, expect, test } from '@jest/globals';
import { hero, inFight, monster, onMap, skirmish, withHealth } from '../support/dungeon';
import { resumedAt } from '../support/prepared';
import { KEY, Session } from '../support/session';

afterEach(Session.endAll);

const RGB = { env: { COLORTERM: 'truecolor' } };

function onFloor(rows: string[], changes = {}) {
  const start = skirmish('fighter', 'rat');
  const lairs = [{ x: 4, y: 1, group: ['rat'] }];
  return {
    ...start,
    phase: 'explore',
    fight: null,
    levels: [{ tiles: rows }],
    position: { x: 1, y: 1 },
    lairs,
    ...changes,
  };
}

test('the monsters act one after another, and a key during their turn ends it and then acts', async () => {
  const foes = ['Ant', 'Bee', 'Cat', 'Dog', 'Eel'].map((name, rank) => monster(name, 900, rank + 1));
  const game = await resumedAt(inFight([hero('fighter', 'Brom', 99)], foes), RGB);
  await game.press(KEY.enter, 'Round 2');
  await game.press(KEY.enter, 'Round 3');
  await game.settles(500);
  expect(game.played()).toHaveLength(2);
  const { length } = game.output;
  await game.settles(600);
  expect(game.output).toHaveLength(length);
});

test('a click on a tile walks there, picks up treasure on the way, and stops at a fight', async () => {
  const game = await resumedAt(onMap('X.T.M. ###### ......'), { env: { NO_COLOR: '1' } });
  const y = game.rows.findIndex((row) => /X .* T .* M /.test(row));
  const x = game.rows[y].indexOf(' M ') + 1;
  await game.press(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`, 'Round 1');
  expect(game.played()).toEqual(['right', 'right', 'right', 'right']);
});

test('a click picks a skill, and a click on a monster uses it there', async () => {
  const game = await resumedAt(skirmish('ranger mage', 'ogre troll'), RGB);
  await game.click('Snipe', '[d Snipe]');
  await game.click('2 Troll', 'Ysolde the Mage');
  expect(game.played()).toEqual(['snipe 2']);
});

test('Enter takes the marked target, which is kept for a skill that is left and picked again', async () => {
  const game = await resumedAt(withHealth(skirmish('ranger mage', 'ogre troll golem'), 'Troll', 9), RGB);
  await game.sees('❯ 2 Troll');
  await game.press(KEY.down, '❯ 3 Golem');
  await game.press('d', /\[d Snipe][^]*❯ 2 Troll/);
  await game.press('a', /\[a Attack][^]*❯ 3 Golem/);
  await game.press(KEY.enter, /Ysolde the Mage[^]*❯ 2 Troll/);
  await game.press(KEY.up + KEY.enter, 'Round 2');
  expect(game.played()).toEqual(['target 3', 'target 1']);
});

test('a deadly loss keeps its number, an intent shows all that it does, and a doomed monster says so', async () => {
  const start = skirmish('mage', 'spider wraith rat', ['miasma-jar']);
  const game = await resumedAt(withHealth(withHealth(start, 'Rat', 2), 'Ysolde', 6), RGB);
  expect(game.screen).toMatch(/Ysolde [■□]+·+ +6\/20 -7 death's door/);
  expect(game.screen).toMatch(/Bite: Ysolde -2 .* Gnaw: dies first\n +poison 3 .*\n +poison 3\n/);
});

test('statuses that do not fit beside a member get a line of their own', async () => {
  const relics = ['iron-plate', 'buckler', 'bramble', 'war-drum', 'guardian-idol'];
  const game = await resumedAt(skirmish('fighter mage rogue', 'rat', relics), RGB);
  expect(game.screen).toContain('All: might 1, armor 1, thorns 3.');
  expect(game.screen).toMatch(/Brom .* block 11[^]*Tam .* block 6/);
});

test('from 120x36 the party stands on the stage too', async () => {
  const start = skirmish('fighter mage', 'rat');
  const [small, large] = [
    await resumedAt(start, RGB),
    await resumedAt(start, { ...RGB, cols: 120, rows: 36 }),
  ];
  expect([small, large].map(({ screen }) => /Ysolde +▸ Brom +1 Rat/.test(screen))).toEqual([false, true]);
});

test('a place keeps its number when the stairs open, and leaving with something affordable asks first', async () => {
  const start = onFloor(['########', '#.$.B.S#', '#......#', '########'], {
    stock: [{ id: 'tonic', price: 30 }],
  });
  const game = await resumedAt({
    ...start,
    party: start.party.gaining(30).map((member) => member.grown(99, 99).withHealth(20)),
  });
  await game.press('g', '1 $ Shop');
  await game.press('2', 'Hit me.');
  await game.press(KEY.tab, 'Your reward');
  await game.settles(400);
  await game.press('4g', '3 S Stairs');
  expect(game.screen).toMatch(/1 \$ Shop[^]*❯ 3 S Stairs/);
  await game.press('3', 'you can still buy Tonic');
  await game.press('n1', 'A shop');
  await game.press(KEY.escape, 'Map');
  await game.press('g3y', 'Every statue here looks surprised');
});
