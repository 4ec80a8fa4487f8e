import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { roomMapOf, shutBy, wayTo } from '../../source/campaign/map/route';
import { startCampaign } from '../../source/campaign/rules';
import { EXPEDITION } from '../../source/content/expedition/edition-3';
import { play } from '../support/dungeon';
import { asGiants, bout, setOut, visit } from '../support/expedition';
import { resumedAt } from '../support/prepared';
import { scratchFolder } from '../support/program';
import { KEY, KEY_RELEASE_MS, Session } from '../support/session';
import { wholeGame } from '../support/whole-games';

afterEach(Session.endAll);

test('the menu leads to the codex, and to a ladder once a win has opened a step', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('75', /On floor \d: health \d+/);
  await game.press('\t', 'Battering Ram');
  await game.click('Skills (', /\w\+ at power/);
  await game.press(KEY.escape, 'How to play');
  await game.press(KEY.escape, 'Five heroes');
  mkdirSync(join(game.home, 'runs'));
  writeFileSync(join(game.home, 'runs', 'won.jsonl'), (await wholeGame('expedition')).stored);
  await game.press('13', '❯ 1 ');
  await game.press('2', 'Difficulty 2 opens with a win at 1');
  await game.press(KEY.enter, 'Begin with this party');
});

test('a skill shows its cost, and can be used once attacks have earned it', async () => {
  const game = await resumedAt(bout('ranger mage bard | ogre | focus=0'), { env: { NO_COLOR: '1' } });
  await game.press('s', 'Mark needs 1 focus.');
  await game.press(KEY.enter, 'Ysolde · Focus ◆◇◇◇◇◇');
  await game.press('d', '[d Chill◆1]');
  await game.press(KEY.enter, 'Linnet · Focus ◇◇◇◇◇◇');
  expect(game.played()).toEqual(['target 1', 'chill 1']);
});

test('every place is in view at once, and the boss is not faced with torches in hand unasked', async () => {
  const game = await resumedAt(setOut());
  await game.press('o', /Monsters, a lesson for[^]*Elite:[^]*Event:[^]*Camp[^]*Shop[^]*Boss:/);
  await game.click('Boss:', 'You still have 5 torches.');
  await game.press('y', 'Fight · Round 1');
});

test('a win tells each hero’s deeds, and leads on up the ladder', async () => {
  const game = await resumedAt(visit({ ...asGiants(setOut()), content: oneFloorOnly() }, 'B'));
  await game.press('\t', /Kestrel's Attack ■+ [\d,]+ damage[^]*Review[^]*Try difficulty 1/);
  expect(game.screen).toMatch(/Score \d+: .* treasure, \d+\s/);
});

test('an event that leaves something to chance says what came of it', async () => {
  const start = setOut();
  const chest = start.content.scenes.filter(({ name }) => name === 'The Ticking Chest');
  const sites = start.sites.map((site) => ({ ...site, scene: chest[0].id }));
  const game = await resumedAt(visit({ ...start, sites }, '?'));
  await game.press('1', /What came of it[^]*You find a relic[^]*50% chance/);
  await game.press(KEY.enter, 'Go to');
});

test('the hall of fame names the party of a win', async () => {
  const home = scratchFolder();
  const { stored, moments } = await wholeGame('expedition');
  mkdirSync(join(home, 'runs'));
  writeFileSync(join(home, 'runs', 'won.jsonl'), stored);
  const { party } = moments.find(({ command }) => command === 'begin').frame.state;
  const game = new Session([], { home });
  await game.sees('Five heroes');
  await game.press(
    '6f',
    party.members
      .slice(0, 3)
      .map(({ title }) => title)
      .join(', '),
  );
});

function oneFloorOnly() {
  const { content } = setOut();
  return { ...content, floors: content.floors.slice(0, 1) };
}

test('an outcome that its row cannot hold is told in full over the list, and one key shows them all', async () => {
  const party = 'healer mage rogue ranger fighter';
  const game = await resumedAt(bout(`${party} | lich | Ysolde=5, Tam=9`, { relics: ['censer'] }));
  await game.press('s', /Tam: sets off \d+, heal \d+, feeds fury \d+\. +x shows all/);
  await game.press('x', /The choices[^]*Ysolde: sets off \d+, heal \d+, feeds fury \d+\./);
});

test.each([
  ['with pictures', {}],
  ['without colour', { NO_COLOR: '1' }],
])('a route shows what a way costs and shuts %s, and a second click sets out', async (_, env) => {
  const start = play(startCampaign(EXPEDITION, 'route'), 'begin').state;
  const game = await resumedAt(start, { env });
  await game.sees(/❯fight[^]*Costs 1 torch\./);
  const way = wayTo(start, roomMapOf(start).exit);
  await game.click('BOSS', `Costs ${way.torches} torches, through`);
  expect(game.screen.match(/would shut/g)).toHaveLength(shutBy(start, way).length);
  expect(game.played()).toEqual([]);
  await game.press(KEY.left, /─ BOSS/);
  await game.click('BOSS', '❯BOSS');
  await game.settles(KEY_RELEASE_MS);
  await game.click('BOSS', 'Fight · Round 1');
  expect(game.played()).toEqual(['go 1']);
});
