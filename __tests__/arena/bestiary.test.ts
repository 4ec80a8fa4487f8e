import { expect, test } from '@jest/globals';
import { Calculator, duelOdds } from '../../source/analysis/odds/calculator';
import { duelGrid } from '../../source/analysis/odds/duel-grid';
import { priceFor, pricesOf } from '../../source/analysis/odds/price';
import { ABILITIES, ABILITY_IDS } from '../../source/arena/abilities';
import { listingsIn } from '../../source/arena/bestiary';
import { createCreature, STANDARD_SPECIES } from '../../source/arena/creature';
import { strike } from '../../source/arena/duel';
import { BESTIARY } from '../../source/content/bestiary/index';
import { sum } from '../../source/core/lists';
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
