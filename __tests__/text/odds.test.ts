import { expect, test } from '@jest/globals';
import { describeRound } from '../../source/text/arena/rounds';
import { describeAdvice, describeDuel, describeOdds } from '../../source/text/odds';
import { playAll, teams } from '../support/arena';

const exact = (a: number, b = 1 - a) => ({ a, b, draw: 0, exact: true });

test.each([
  [exact(0.99999), '>99.99% of the time, loses <0.01%'],
  [exact(1, 1e-20), '>99.99% of the time, loses <0.01%'],
  [exact(1 - 1e-15, 0), '100.00% of the time, loses 0.00%'],
])('the chances of a duel agree with each other: %j', (odds, words) => {
  expect(describeDuel('Ogre', 'Imp', odds)).toBe(`Ogre beats Imp ${words} and ties 0.00%.`);
});

test('so do those of a tournament', () => {
  expect(describeOdds(exact(1e-20, 1))).toBe('Team A wins <0.01%, Team B >99.99%, draw 0.00%.');
});

test.each([
  [exact(0.5), 'is the one given.'],
  [exact(0.500001), 'makes next to no difference: it gains less than 0.01 points.'],
  [exact(0.52), ': 2.00 points better than the 50.00% given.'],
  [{ ...exact(0.501), exact: false, games: 250_000 }, 'given, which is within the margin.'],
])('advice claims only what it gains: %j', (odds, words) => {
  expect(describeAdvice({ order: [], odds, given: exact(0.5), exhaustive: true }, 'a')).toContain(words);
});

test("a round's line says the type once", () => {
  const [{ events }] = playAll(teams('blue men', 'medusa:Medusa Jones'), 's').rounds;
  expect(describeRound(events)[0].text).toBe('Round 1: Team A Blue Men No.1 vs. Team B Medusa Medusa Jones');
});
