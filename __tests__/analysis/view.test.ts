import { describe, expect, test } from '@jest/globals';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { classicBot } from '../../source/analysis/bots/classic-bot';
import { chooseAction, playOut } from '../../source/analysis/bots/play';
import { startClassic } from '../../source/classic/rules';
import { SeededDice } from '../../source/core/dice';
import { knownTiles, TILE, tileAt } from '../../source/dungeon/level';
import { currentLevel } from '../../source/dungeon/state';
import { asJson, descent, play } from '../support/dungeon';
import { asGiants, setOut } from '../support/expedition';

/** The state that a policy is given to think about. */
function handedTo(bot, state) {
  let handed;
  const habit = (given) => bot.habit((handed = given));
  chooseAction({ ...bot, habit }, state, 'tactical', SeededDice.from('own'));
  return asJson({ ...handed, content: undefined });
}

describe('what a bot is handed', () => {
  const inFog = play(descent('blind'), 'begin', 'explore').state;
  const isUnseen = (point) => tileAt(knownTiles(currentLevel(inFog)), point) === TILE.unseen;

  test.each([
    ['classic', classicBot, startClassic('blind')],
    ['descent', campaignBot, inFog],
    ['expedition', campaignBot, setOut('blind')],
  ])('in %s tells nothing of the seed or of the dice to come', (_name, bot, state) => {
    expect(handedTo(bot, { ...state, seed: 'other' })).toEqual(handedTo(bot, state));
    expect(handedTo(bot, { ...state, dice: SeededDice.from('other').state })).toEqual(handedTo(bot, state));
  });

  test('tells nothing of unseen tiles and rooms', () => {
    const { tiles, fog } = currentLevel(inFog);
    const level = {
      tiles: tiles.map((row, y) => row.replace(/./g, (tile, x) => (isUnseen({ x, y }) ? 'T' : tile))),
      fog: { ...fog, rooms: fog.rooms.filter((room) => !isUnseen(room)) },
    };
    expect(level.fog.rooms.length).toBeLessThan(fog.rooms.length);
    expect(handedTo(campaignBot, { ...inFog, levels: [level] })).toEqual(handedTo(campaignBot, inFog));
  });

  test('tells nothing of who or what waits in an unseen room', () => {
    const hidden = inFog.lairs.find(isUnseen);
    const lairs = inFog.lairs.map((lair) => (lair === hidden ? { ...lair, group: ['rat'] } : lair));
    const sites = [{ x: hidden.x, y: hidden.y, scene: 'the-dry-well' }];
    expect(handedTo(campaignBot, { ...inFog, lairs })).toEqual(handedTo(campaignBot, inFog));
    expect(handedTo(campaignBot, { ...inFog, sites })).toEqual(handedTo(campaignBot, inFog));
  });
});

test('a sample agrees with all that was seen, and can be played to a win', () => {
  const state = asGiants(play(descent('blind'), 'begin', 'explore').state);
  const view = campaignBot.observe(state);
  const [one, other] = ['one', 'other'].map((seed) => campaignBot.sample(view, SeededDice.from(seed)));
  expect(currentLevel(one).tiles).not.toEqual(currentLevel(other).tiles);
  for (const sample of [one, other]) {
    expect(asJson(campaignBot.observe(sample))).toEqual(asJson(view));
    const seen = knownTiles(currentLevel(state));
    const masked = currentLevel(sample).tiles.map((row, y) =>
      row.replace(/./g, (tile, x) => (seen[y][x] === TILE.unseen ? TILE.unseen : tile)),
    );
    expect(masked).toEqual(seen);
    expect(playOut(campaignBot, sample, 'tactical').won).toBe(true);
  }
});
