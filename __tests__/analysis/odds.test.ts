import { describe, expect, test } from '@jest/globals';
import { advise } from '../../source/analysis/odds/advise';
import { Calculator } from '../../source/analysis/odds/calculator';
import { fairMatch } from '../../source/analysis/odds/fair-match';
import { expectationFrom } from '../../source/analysis/odds/forecast';
import { estimateFrom, mirrored } from '../../source/analysis/odds/odds';
import { DiceSimulator } from '../../source/analysis/odds/simulators';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { KNOWN_DUELS, playAll, samplingError, teams, withCustom } from '../support/arena';
import { bruteForce } from '../support/brute-force';
import { seeds } from '../support/dungeon';

const CUSTOM = withCustom(
  'Imp,1d4,1d2,0,3,revive 2',
  'Eye,1d4,1d2,1,4,glare 4 + charm 30%',
  'Swarm,2d2,2d2,0,5,mob 2',
  'Shy,1d2,1d1,0,2,charm 99%',
  'Wall,1d1,1d1,9,5,',
  'Brute,1d3+2,0,0,5,glare 5',
  'Gnat,1d4-2,1d2-3,0,3,revive 2',
  'Pack,1d2+1d3,1d2+1d4-1,0,5,mob 2',
  'Spike,3,1,1,4,mob 1',
  'Titan,20d100,20d100,10,200,revive 200',
);
const oddsOf = (lineups) => new Calculator(lineups).odds(lineups, 'test');

describe('the exact solver', () => {
  test.each(KNOWN_DUELS)('gives the known answer for $a against $b', ({ a, b, win, tie }) => {
    const odds = oddsOf(teams(a, b));
    expect([odds.a.toFixed(4), odds.draw.toFixed(4), odds.exact]).toEqual([
      win.toFixed(4),
      tie.toFixed(4),
      true,
    ]);
  });

  test('gives the known answer for three against three', () => {
    const { a, b } = oddsOf(teams('medusa,harry,vampire', 'blue-men,harry,barbarian'));
    expect([a.toFixed(6), b.toFixed(6)]).toEqual(['0.048023', '0.950120']);
  });

  test.each([
    ['medusa,barbarian', 'medusa'],
    ['imp,eye,swarm', 'swarm,imp,eye'],
    ['shy,imp', 'shy,eye'],
    ['wall,imp', 'wall,swarm'],
    ['brute,gnat', 'pack,spike'],
    ['pack,spike,gnat', 'gnat,pack,eye'],
  ])('agrees with brute force on %s against %s', (a, b) => {
    const [odds, truth] = [oddsOf(teams(a, b, CUSTOM)), bruteForce(teams(a, b, CUSTOM))];
    for (const result of ['a', 'b', 'draw']) expect(odds[result]).toBeCloseTo(truth[result], 11);
  });

  test('starts from the lineups as they stand', () => {
    const fresh = teams('vampire', 'vampire');
    const hurt = { ...fresh, a: [{ ...fresh.a[0], condition: { strength: 1, revived: false } }] };
    expect(oddsOf(hurt).a).toBeLessThan(0.1);
  });
});

test.each([
  ['vampire,harry,medusa,blue-men', 'blue-men,barbarian,harry,vampire'],
  ['imp,eye,shy,swarm', 'swarm,shy,eye,imp'],
  ['pack,gnat,brute', 'spike,pack,gnat'],
])('play and both simulators agree with the solver on %s against %s', (a, b) => {
  const lineups = teams(a, b, CUSTOM);
  const exact = oddsOf(lineups);
  const verdicts = seeds(2000).map((seed) => playAll(lineups, seed).verdict);
  const played = Object.fromEntries(
    ['a', 'b', 'draw'].map((result) => [result, verdicts.filter((verdict) => verdict === result).length]),
  );
  for (const estimate of [
    played,
    new DiceSimulator().play(lineups, 4000, 's'),
    new Calculator(lineups).play(lineups, 1e6, 's'),
  ].map(estimateFrom)) {
    for (const result of ['a', 'b', 'draw'])
      expect(Math.abs(estimate[result] - exact[result])).toBeLessThan(
        samplingError(exact[result], estimate.games),
      );
  }
});

test('what is solved and what is estimated depends on the input alone', () => {
  const canSolve = (a, b) => new Calculator(teams(a, b, CUSTOM)).canSolve(teams(a, b, CUSTOM));
  const all = 'vampire,barbarian,blue-men,medusa,4x harry';
  expect([
    canSolve(all, all),
    canSolve('harry', '1000x medusa'),
    canSolve('9x harry', '9x harry'),
    canSolve('titan', 'titan'),
  ]).toEqual([true, true, false, false]);
});

test('an estimate has a margin even when one side won every game', () => {
  expect(estimateFrom({ a: 5000, b: 5000, draw: 0 }).margin).toBeCloseTo(0.0098, 4);
  expect(estimateFrom({ a: 100, b: 0, draw: 0 }).margin).toBeGreaterThan(0.01);
});

test('with the sides swapped, the margin is that of the other side', () => {
  expect(mirrored(estimateFrom({ a: 0, b: 500, draw: 500 }))).toEqual(
    estimateFrom({ a: 500, b: 0, draw: 500 }),
  );
});

test("a league team's margin is the same on either side, however many games are drawn", () => {
  const odds = estimateFrom({ a: 0, b: 500, draw: 500 });
  const asB = expectationFrom([{ index: 0, side: 'b', rival: 0, difference: 0 }], [odds]);
  expect(asB).toEqual(expectationFrom([{ index: 0, side: 'a', rival: 0, difference: 0 }], [mirrored(odds)]));
  // Half of 1,000 games are worth a point more than the others.
  expect(asB.margin).toBeCloseTo(1.96 * Math.sqrt(0.25 / 1000), 2);
});

describe('advice', () => {
  test('finds the known best order, from the known worst', () => {
    const { order, odds, given, exhaustive } = advise(
      teams('harry,medusa,vampire', 'blue-men,harry,barbarian'),
    );
    expect([order, odds.a.toFixed(6), given.a.toFixed(6), exhaustive]).toEqual([
      [1, 0, 2],
      '0.048023',
      '0.003855',
      true,
    ]);
  });

  test('searches where there are too many orders, and gains', () => {
    const { order, odds, given, exhaustive } = advise(
      teams('2x harry,2x medusa,2x vampire,barbarian', 'blue-men,2x medusa,harry,barbarian'),
    );
    expect([order.toSorted(), exhaustive]).toEqual([[0, 1, 2, 3, 4, 5, 6], false]);
    expect(odds.a).toBeGreaterThan(given.a);
  });
});

test.each([1, 2, 3, 5, 10])(
  'a fair match of %d a side is varied, and splits between 45%% and 55%%',
  (size) => {
    const match = fairMatch(STANDARD_SPECIES, size, 'fair');
    const { a, b } = oddsOf(teams(...[match.a, match.b].map((team) => team.map(({ id }) => id).join())));
    expect(Math.abs(a / (a + b) - 0.5)).toBeLessThanOrEqual(0.05);
    expect([match.a.length, match.b.length]).toEqual([size, size]);
    expect(new Set(match.a).size).toBeGreaterThanOrEqual(Math.min(size, 3));
  },
);
