import { expect, test } from '@jest/globals';
import { startClassic } from '../../source/classic/rules';
import { Party } from '../../source/dungeon/combatant';
import { countTiles, findTiles, tileAt } from '../../source/dungeon/level';
import { commandsIn, hero, onMap, play, seeds } from '../support/dungeon';

const range = (values: number[]) => [Math.min(...values), Math.max(...values)];

test('over 10,000 seeds, levels keep to their counts, share their stairs and have a blank tile', () => {
  const counts = { M: [], T: [], R: [], S: [] };
  seeds(10_000).forEach((seed, index) => {
    const { levels, position } = startClassic(seed, index % 2 ? { width: 5, height: 5 } : undefined);
    for (const level of levels) for (const tile in counts) counts[tile].push(countTiles([level], tile));
    const [first, second] = levels.map(({ tiles }) => JSON.stringify(findTiles(tiles, 'S')));
    if (first !== second || tileAt(levels[0].tiles, position) !== '.' || countTiles([levels[1]], '.') === 0)
      throw new Error(seed);
  });
  expect(Object.values(counts).map(range)).toEqual([
    [5, 10],
    [5, 10],
    [3, 5],
    [1, 1],
  ]);
});

test('the party is four Fighters and a Healer, with names of their own and numbers in range', () => {
  const parties = seeds(200).map((seed) => startClassic(seed).party.members);
  for (const members of parties) {
    expect(members.map((member) => member.constructor.name)).toEqual([
      'Fighter',
      'Fighter',
      'Fighter',
      'Fighter',
      'Healer',
    ]);
    expect(new Set(members.map(({ name }) => name)).size).toBe(5);
  }
  expect(range(parties.flat().map(({ health }) => health))).toEqual([80, 100]);
  expect(range(parties.flat().map(({ power }) => power))).toEqual([4, 10]);
});

test('a character describes itself and keeps its numbers private, and a party refuses a sixth', () => {
  const brom = hero('fighter', 'Brom', 71, 9, 92);
  expect(`${brom}`).toBe('Brom the Fighter: health 71 of 92, power 9');
  expect(Object.keys(brom)).toEqual(['who']);
  expect(() => new Party(Array(6).fill(brom))).toThrow('at most 5');
});

test('a move off the edge is not on offer', () => {
  expect(commandsIn(onMap('X.M S..'))).toEqual(['explore', 'down', 'right']);
});

test('treasure gives 1 to 10, and leaves a blank', () => {
  const states = seeds(200).map((seed) => play(onMap('XTS', 'M.S', seed), 'right').state);
  expect(range(states.map(({ party }) => party.treasure))).toEqual([1, 10]);
  expect(states[0].levels[0].tiles).toEqual(['..S']);
});

test('a trap gives 0 to 10 treasure half the time, and otherwise 0 to 10 damage to each', () => {
  const outcomes = seeds(1000).map((seed) => play(onMap('XRS', 'M.S', seed), 'right'));
  const wounds = outcomes.flatMap(({ events }) => events.filter(({ type }) => type === 'trap'));
  expect(Math.abs(wounds.length - 500)).toBeLessThan(70);
  expect(
    range(outcomes.flatMap(({ state }) => state.party.members.map((member) => member.missingHealth))),
  ).toEqual([0, 10]);
  expect(range(outcomes.map(({ state }) => state.party.treasure))).toEqual([0, 10]);
  expect(wounds.some((trap) => new Set(trap.wounds.map(({ damage }) => damage)).size > 1)).toBe(true);
  expect(outcomes.every(({ state }) => state.levels[0].tiles[0] === '..S')).toBe(true);
});

test('a trap can end the game', () => {
  const dying = (seed) =>
    play({ ...onMap('XRS', 'M.S', seed), party: new Party([hero('healer', 'Wren', 1)]) }, 'right');
  const lost = seeds(20)
    .map(dying)
    .find(({ state }) => state.phase === 'lost');
  expect(lost.events.at(-1)).toEqual({ type: 'lost', killer: null });
});

test('the stairs switch level at once, and each level stays as it was left', () => {
  const { state } = play(onMap('XTS M..', '..S M..'), 'right', 'right');
  expect([state.depth, state.position]).toEqual([1, { x: 2, y: 0 }]);
  const back = play(state, 'left', 'right').state;
  expect([back.depth, back.levels[0].tiles]).toEqual([0, ['..S', 'M..']]);
});

test('victory needs every M and T of both levels gone, but no trap', () => {
  expect(play(onMap('XTSR', 'T.SR'), 'right').state.phase).toBe('explore');
  expect(play(onMap('XTSR', '..SR'), 'right').state.phase).toBe('won');
});

test('explore goes round traps and stairs where it can, and over a trap where it must', () => {
  expect(play(onMap('XRT ...', 'M.. ...'), 'explore').events.map(({ type }) => type)).toEqual([
    'moved',
    'treasure',
  ]);
  expect(play(onMap('XST ...', 'MS. ...'), 'explore').state.depth).toBe(0);
  expect(play(onMap('XRTS', 'M..S'), 'explore').state.levels[0].tiles).toEqual(['...S']);
});

test('explore steps off the stairs and back when only the other level has work left', () => {
  const onStairs = { ...onMap('X.S', 'M.S'), position: { x: 2, y: 0 } };
  expect(play(onStairs, 'explore').state.depth).toBe(1);
});
