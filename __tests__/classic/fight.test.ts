import { expect, test } from '@jest/globals';
import { fleeChance } from '../../source/dungeon/combat';
import { monstersOf } from '../../source/dungeon/state';
import { previewClassic } from '../../source/text/classic';
import { samplingError } from '../support/arena';
import { commandsIn, hero, inFight, monster, onMap, play, seeds, who } from '../support/dungeon';

const brom = hero('fighter', 'Brom', 50, 9);
const wren = hero('healer', 'Wren', 100, 8);
const pack = (count: number) => ['A', 'B', 'C', 'D', 'E'].slice(0, count).map((name) => monster(name, 30));

function expectRate(outcomes: boolean[], chance: number) {
  expect(Math.abs(outcomes.filter(Boolean).length / outcomes.length - chance)).toBeLessThan(
    samplingError(chance, outcomes.length),
  );
}

test('an M holds 1 to 5 monsters with health 15 to 35, power 1 to 6 and a reward of 1 to 10', () => {
  const groups = seeds(300).map((seed) => monstersOf(play(onMap('XMS', '..S', seed), 'right').state));
  const range = (values) => [Math.min(...values), Math.max(...values)];
  expect(range(groups.map(({ length }) => length))).toEqual([1, 5]);
  expect(
    ['health', 'power', 'reward'].map((field) => range(groups.flat().map((each) => each[field]))),
  ).toEqual([
    [15, 35],
    [1, 6],
    [1, 10],
  ]);
});

test('a Fighter deals its power 85% of the time, and a monster 50%', () => {
  const rounds = seeds(3000).map((seed) => play(inFight([brom], pack(1), seed), 'target 1').state);
  expect(new Set(rounds.map((state) => `${who(state, 'A').health} ${who(state, 'Brom').health}`))).toEqual(
    new Set(['21 47', '21 50', '30 47', '30 50']),
  );
  expectRate(
    rounds.map((state) => who(state, 'A').health < 30),
    0.85,
  );
  expectRate(
    rounds.map((state) => who(state, 'Brom').health < 50),
    0.5,
  );
});

test('monsters pick their targets evenly', () => {
  const targets = seeds(2000).map(
    (seed) => play(inFight([brom, wren], pack(1), seed), 'target 1', 'target 1').events.at(-1).who.name,
  );
  expectRate(
    targets.map((name) => name === 'Wren'),
    0.5,
  );
});

test('the Healer heals anyone, itself too, up to starting health', () => {
  const start = inFight([hero('healer', 'Wren', 97, 8), brom], pack(1));
  expect(commandsIn(start)).toEqual(['target 2', 'target 1', 'flee', 'auto']);
  expect(who(play(start, 'target 2').state, 'Brom').health).toBe(58);
  expect(who(play(start, 'target 1').state, 'Wren').health).toBe(100);
});

test('with no Fighter alive the Healer attacks', () => {
  expect(play(inFight([wren], pack(1)), 'target 1').events[0]).toMatchObject({
    type: 'attack',
    by: { name: 'Wren' },
    who: { name: 'A' },
  });
});

test('the dead leave at once, and the rewards of the whole group come with the last', () => {
  const start = inFight(
    [brom, hero('fighter', 'Tam', 50, 9)],
    [monster('A', 1, 1, 3), monster('B', 1, 1, 4)],
  );
  const half = play(start, 'target 1').state;
  expect([commandsIn(half), half.party.treasure]).toEqual([['target 1', 'flee', 'auto'], 0]);
  const { state } = play(half, 'target 1');
  expect([state.phase, state.party.treasure, state.levels[0].tiles]).toEqual(['explore', 7, ['..T.S']]);
});

test.each([
  [5, 10],
  [4, 20],
  [3, 30],
  [2, 40],
  [1, 50],
])('fleeing from %d works %d%% of the time', (count, chance) => {
  expect(fleeChance(inFight([brom], pack(count)))).toBe(chance);
  expectRate(
    seeds(2000).map((seed) => play(inFight([brom], pack(count), seed), 'flee').state.phase === 'explore'),
    chance / 100,
  );
});

test('a flight moves the M to another blank tile; a failed one costs the rest of the turn', () => {
  const tries = seeds(40).map((seed) => play(inFight([brom, wren], pack(1), seed), 'flee').state);
  const escapes = tries.filter(({ phase }) => phase === 'explore');
  expect(new Set(escapes.map(({ levels }) => levels[0].tiles[0]))).toEqual(new Set(['.MT.S', '..TMS']));
  expect(escapes[0]).toMatchObject({ position: { x: 0, y: 0 }, party: { treasure: 0 } });
  expect(tries.find(({ phase }) => phase === 'combat').fight).toMatchObject({ round: 2, turn: 0 });
});

test('auto finishes an easy fight, and hands back a dangerous one', () => {
  expect(play(inFight([brom, wren], pack(1)), 'auto').state.phase).toBe('explore');
  const { state, events } = play(inFight([brom], [monster('A', 900, 6)]), 'auto');
  expect([state.phase, events.at(-1), who(state, 'Brom').health]).toEqual([
    'combat',
    { type: 'autoStopped', who: brom.who },
    20,
  ]);
});

test('the last death is a defeat that names the killer', () => {
  const { state, events } = play(inFight([hero('fighter', 'Brom', 1)], [monster('A', 900)]), 'auto');
  expect([state.phase, events.at(-1), commandsIn(state)]).toEqual([
    'lost',
    { type: 'lost', killer: 'A' },
    [],
  ]);
});

test('a choice says what it will do', () => {
  const start = inFight([brom], [monster('A', 9), monster('B', 10)]);
  expect([1, 2].map((target) => previewClassic(start, { verb: 'target', target }).text)).toEqual([
    '85% to hit for 9: a kill',
    '85% to hit for 9',
  ]);
});
