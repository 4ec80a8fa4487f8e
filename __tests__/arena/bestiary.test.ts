import { expect, test } from '@jest/globals';
import { Calculator, duelOdds } from '../../source/analysis/odds/calculator';
import { duelGrid } from '../../source/analysis/odds/duel-grid';
import { costsOf } from '../../source/analysis/odds/cost';
import { priceFor, pricesOf } from '../../source/analysis/odds/price';
import { DiceSimulator } from '../../source/analysis/odds/simulators';
import { ABILITIES, ABILITY_IDS } from '../../source/arena/abilities';
import { listingsIn } from '../../source/arena/bestiary';
import { createCreature, STANDARD_SPECIES } from '../../source/arena/creature';
import { strike } from '../../source/arena/duel';
import type { Species } from '../../source/arena/species';
import { BESTIARY } from '../../source/content/bestiary/index';
import { SeededDice } from '../../source/core/dice';
import { sum, times } from '../../source/core/lists';
import { parseSpecies, withBestiary } from '../../source/import/species-names';
import { describeRolls } from '../../source/text/arena/blows';
import { abilitySentences, idleAbilityWarnings } from '../../source/text/arena/species';
import { samplingError, teams, withCustom } from '../support/arena';
import { bruteForce } from '../support/brute-force';

const beasts = listingsIn(BESTIARY);
const grid = duelGrid(
  beasts.map(({ species }) => species),
  '',
);
const named = (type: string) => createCreature(parseSpecies(type, STANDARD_SPECIES));

test.each(beasts.map((beast, row) => [beast.species.name, beast, grid[row].toSpliced(row, 1)] as const))(
  '%s beats three, loses to two, and is priced by its mean chance',
  (_, beast, duels) => {
    expect(duels.every(({ exact }) => exact)).toBe(true);
    expect(duels.filter(({ a }) => a >= 0.6).length).toBeGreaterThanOrEqual(3);
    expect(duels.filter(({ b }) => b >= 0.6).length).toBeGreaterThanOrEqual(2);
    expect(beast.price).toBe(priceFor(duels.reduce((total, { a }) => total + a, 0) / duels.length));
    expect(idleAbilityWarnings(beast.species)).toEqual([]);
  },
);

test('the stored duels are those of the solver', () => {
  expect(beasts.length).toBeGreaterThanOrEqual(20);
  expect(BESTIARY.duels).toEqual(grid.map((row) => row.map(({ a }) => Number(a.toFixed(4)))));
});

test("any creature gets a price, also one that has taken a beast's name", () => {
  const priced = withCustom('Twin,2d10,3d6,3,12,mob 4', 'Minotaur,0,0,0,1,', 'Fury,30,30,9,9,rage 1');
  expect(pricesOf(priced, BESTIARY)).toEqual([4, 2, 8, 2, 6, 8, 1, 10]);
});

test('a copy of a listed creature has its price, also with an ability that can never happen', () => {
  const copies = beasts.map(({ species }) => ({ ...species, id: `my-${species.id}`, name: 'Copy' }));
  expect(pricesOf(copies, BESTIARY)).toEqual(beasts.map(({ price }) => price));
  expect(pricesOf(withCustom('Brute,1d6+1d6,2d6,0,12,glare 20'), BESTIARY).at(-1)).toBe(2);
});

test('an ordinary creature costs its price, and so does a copy of a listed one', () => {
  const ordinary = withCustom('Twin,2d10,3d6,3,12,mob 4', 'Orc,2d8,1d6,1,15,', 'Rat,1d4,1d4,0,3,');
  const { prices, costs } = costsOf(ordinary, BESTIARY);
  expect(costs).toEqual(prices);
});

test.each([
  ['strength', ['9d9,5d6,9,50,', '9d9,5d6,9,100,', '9d9,5d6,9,200,']],
  ['armor', ['3d6,2d6,15,20,', '3d6,2d6,40,20,', '3d6,2d6,200,20,']],
  ['attack', ['30,9,9,20,', '90,9,9,20,', '2000,9,9,20,']],
  ['defense', ['30,20,0,20,', '30,60,0,20,', '30,2000,0,20,']],
  ['abilities', ['30,9,9,20,', '30,9,9,20,ward 1', '30,9,9,20,ward 1 + charm 100']],
])("a monster's cost rises past 10 with its %s", (_, rows) => {
  const monsters = withCustom(...rows.map((row, index) => `Monster ${index},${row}`)).slice(-rows.length);
  const [least, middle, most] = costsOf(monsters, BESTIARY).costs;
  expect(least).toBeGreaterThan(10);
  expect(middle).toBeGreaterThan(least);
  expect(most).toBeGreaterThan(middle);
});

test.each(['3d6,2d6,3,30,', '3d6,2d6,3,50,', '4d6,3d6,4,20,', '3d6,0,20,20,', '2d6,1d6,0,10,charm 100'])(
  'the monster %s is no better a buy than Blue Men',
  (numbers) => {
    const [monster] = withCustom(`Monster,${numbers}`).slice(-1);
    const [cost] = costsOf([monster], BESTIARY).costs;
    const dice = SeededDice.from(numbers);
    const wins = (team: Species[], gold: number) =>
      sum(times(300, String), (seed) => {
        const b = [];
        for (let spent = 0; spent < gold; spent += b.at(-1)!.price) b.push(dice.pick(beasts));
        return new DiceSimulator().play({ a: team.map((species) => ({ species })), b }, 1, seed).a;
      });
    const count = Math.round(cost / 8);
    const blueMen = times(count, () => named('blue men').species);
    expect(wins([monster], cost)).toBeLessThan(wins(blueMen, 8 * count));
  },
);

test('a creature on the line between two prices gets the one that exact odds give', () => {
  // Against the bestiary's charm, one point of aim is all but nothing: this is the Barbarian's close call again.
  const [close] = withCustom('Brute,2d6,2d6,0,12,aim 1').slice(-1);
  const exact = beasts.map(({ species }) => duelOdds(close, species, '', { tableShare: 1, effort: 1 }).a);
  expect(pricesOf([close], BESTIARY)).toEqual([priceFor(sum(exact, (chance) => chance) / exact.length)]);
});

test('the bestiary can be named, and a custom creature takes the place of its namesake', () => {
  const custom = withCustom('Mino taur,1,1,1,1,', 'Wisps,1,1,1,1,');
  const { a } = teams('2 mummies,MINOTAUR,wisps,wisp', 'ooze', custom);
  expect(a.map(({ species }) => species.name)).toEqual(['Mummy', 'Mummy', 'Mino taur', 'Wisps', 'Wisp']);
  expect(withBestiary(custom)).toHaveLength(beasts.length + 1);
  expect(() => parseSpecies('unicron', custom)).toThrow('did you mean "unicorn"?');
});

test.each([
  ['unicorn', 'tortoise', 9, 2, '9 - 2 = 7'],
  ['wisp', 'blue-men', 2, 11, '2 - 11 - armor 3, sting 4'],
  ['wisp', 'ooze', 1, 0, '1 - 0, sting 2'],
  ['cyclops', 'ooze', 20, 0, '20 - 0, ward 2'],
  ['slinger', 'cyclops', 5, 2, '17 - 2 = 15'],
  ['slinger', 'unicorn', 5, 2, '5 - 2 = 3'],
  ['medusa', 'ooze', 12, 0, '12, Glare!'],
])('%s strikes %s', (attacker, defender, attack, defense, told) => {
  expect(describeRolls(strike(named(attacker), named(defender), attack, defense))).toBe(told);
});

test.each(ABILITY_IDS.filter((id) => !['charm', 'glare', 'mob', 'revive'].includes(id)))(
  'with %s, the odds and the dice agree with brute force, and differ from those without it',
  (id) => {
    const rivals = ['Giant,1d6,1d2,2,18,charm 40', 'Imp,1d6,2d2,1,3,mob 1 + revive 2'];
    const field = (ability: string) =>
      teams('it', 'imp,giant', withCustom(`It,2d6,1d2,0,12,${ability}`, ...rivals));
    const lineups = field(`${id} ${{ aim: 30, sting: 4 }[id] ?? 2}`);
    const truth = bruteForce(lineups).a;
    const odds = new Calculator(lineups).odds(lineups, 'x', 0.002);
    expect(odds.exact).toBe(ABILITIES[id].isSolvable);
    expect(Math.abs(odds.a - truth)).toBeLessThan(odds.exact ? 1e-12 : samplingError(truth, odds['games']));
    const played = new Calculator(lineups, 0).play(lineups, 1500, 'x').a / 1500;
    expect(Math.abs(played - truth)).toBeLessThan(samplingError(truth, 1500));
    expect(truth - bruteForce(field('')).a).toBeGreaterThan(0.01);
  },
);

test.each(ABILITY_IDS)(
  '%s says truly whether wounds change its blows, and tells the player if they do',
  (id) => {
    const species = withCustom(`It,2d6,2d6,1,20,${id} 3`).at(-1);
    const [fresh, rival] = [createCreature(species), named('vampire')];
    const blows = (it) =>
      JSON.stringify([
        strike(it, rival, 9, 2),
        strike(rival, it, 9, 2),
        it.charmOf(rival),
        rival.charmOf(it),
      ]);
    const isSteady = [1, 7, 19, 20].every((damage) => blows(fresh.wounded(damage)) === blows(fresh));
    expect(ABILITIES[id].isSolvable).toBe(isSteady);
    expect(/estimated/.test(abilitySentences(species)[0])).toBe(!isSteady);
  },
);
