import { expect, test } from '@jest/globals';
import { createCreature } from '../../source/arena/creature';
import { type Exchange, fightDuel, strike } from '../../source/arena/duel';
import { SeededDice } from '../../source/core/dice';
import { diceCount } from '../../source/core/dice-sum';
import { creature, KNOWN_DUELS, samplingError, withCustom } from '../support/arena';
import { ScriptedDice } from '../support/dice';

function duel(a, b, ...rolls: number[]) {
  const exchanges: Exchange[] = [];
  const dice = new ScriptedDice(rolls);
  const result = fightDuel({ a, b }, dice, (exchange) => exchanges.push(exchange));
  expect(dice.rolls).toEqual([]);
  return { ...result, exchanges };
}

test('damage is attack less defense less armor, and never below 0', () => {
  expect(strike(creature('barbarian'), creature('medusa'), 11, 2)).toEqual({
    kind: 'hit',
    damage: 6,
    rolls: { attack: 11, defense: 2, armor: 3 },
  });
  expect(strike(creature('barbarian'), creature('medusa'), 4, 6)).toEqual({
    kind: 'hit',
    damage: 0,
    rolls: { attack: 4, defense: 6, armor: 3 },
  });
});

test('both strike at once, so both can fall', () => {
  const { survivor, fighters } = duel(
    creature('barbarian', 1),
    creature('barbarian', 1),
    6,
    6,
    1,
    1,
    6,
    6,
    1,
    1,
  );
  expect([survivor, fighters.a.strength, fighters.b.strength]).toEqual([undefined, 0, 0]);
});

test('Charm is settled before the attack roll, so it stops a Glare', () => {
  const { exchanges, survivor } = duel(creature('medusa'), creature('vampire'), 49, 12, 1, 10);
  expect(exchanges[0].blows.a).toEqual({ kind: 'charmed' });
  expect(survivor?.team).toBe('b');
});

test("a Glare fells at any strength, and its victim's ordinary blow is lost", () => {
  const { exchanges, survivor } = duel(creature('medusa', 1), creature('barbarian'), 6, 6, 6, 6, 6, 6, 1, 1);
  expect(exchanges[0].blows).toEqual({
    a: { kind: 'glare', rolls: { attack: 12, defense: 12, armor: 0 } },
    b: { kind: 'lost' },
  });
  expect(survivor?.team).toBe('a');
});

test('two Glares both land', () => {
  expect(duel(creature('medusa'), creature('medusa'), 6, 6, 1, 6, 6, 1).survivor).toBeUndefined();
});

test('the Mob loses a die for each 4 strength, and gets it back', () => {
  const dice = [12, 9, 8, 5, 4, 1].map((strength) => diceCount(creature('blue-men', strength).defenseDice()));
  expect(dice).toEqual([3, 3, 2, 2, 1, 1]);
  expect(diceCount(creature('blue-men', 1).recovered(10).defenseDice())).toBe(3);
});

test.each([15, Infinity])('Hogwarts works once, after damage of %d', (damage) => {
  const risen = creature('harry').wounded(damage);
  expect([risen.strength, risen.fullStrength]).toEqual([20, 20]);
  expect(risen.wounded(5).recovered(10).strength).toBe(20);
  expect(risen.wounded(20).hasFallen).toBe(true);
});

test('recovery is tenths of what is missing, rounded down', () => {
  expect([1, 5, 9, 10].map((roll) => creature('vampire', 9).recovered(roll).strength)).toEqual([
    9, 13, 17, 18,
  ]);
});

test('100 exchanges in a row that hurt nobody are a tie', () => {
  const wall = createCreature(withCustom('Wall,1d4,1d4,50,10,').at(-1)!);
  let exchanges = 0;
  const { survivor } = fightDuel({ a: wall, b: wall }, SeededDice.from('x'), () => exchanges++);
  expect([survivor, exchanges]).toEqual([undefined, 100]);
});

test.each(KNOWN_DUELS)('$a against $b, played, matches the known answer', ({ a, b, win, tie }) => {
  const games = 4000;
  const dice = SeededDice.from(`${a} ${b}`);
  const fighters = { a: creature(a), b: creature(b) };
  const winners = Array.from({ length: games }, () => fightDuel(fighters, dice).survivor?.team);
  const share = (team) => winners.filter((winner) => winner === team).length / games;
  expect(Math.abs(share('a') - win)).toBeLessThan(samplingError(win, games));
  expect(Math.abs(share(undefined) - tie)).toBeLessThan(samplingError(tie, games));
});
