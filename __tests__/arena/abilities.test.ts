import { expect, test } from '@jest/globals';
import { createCreature, Creature, STANDARD_SPECIES } from '../../source/arena/creature';
import { diceText } from '../../source/text/arena/species';
import { withCustom } from '../support/arena';

const custom = (row: string) => createCreature(withCustom(row).at(-1));

test('each of the five is a subclass of Creature, and stays one when it is hurt', () => {
  const creatures = STANDARD_SPECIES.map((species) => createCreature(species).wounded(1).recovered(1));
  expect(creatures.map((creature) => creature.constructor.name)).toEqual([
    'Vampire',
    'Barbarian',
    'BlueMen',
    'Medusa',
    'HarryPotter',
  ]);
  for (const creature of creatures) expect(creature).toBeInstanceOf(Creature);
});

test('a custom creature has every ability that it is given, and no other', () => {
  const conduct = (creature) => [
    creature.charmChance(),
    creature.petrifiesWith(6),
    diceText(creature.wounded(3).defenseDice()),
    creature.wounded(Infinity).strength,
  ];
  expect(conduct(custom('All,1d6,2d6,0,9,revive 5 + mob 3 + glare 6 + charm 20%'))).toEqual([
    20,
    true,
    '1d6',
    5,
  ]);
  expect(conduct(custom('None,1d6,2d6,0,9,'))).toEqual([0, false, '2d6', 0]);
});

test('a revived Mob counts what is missing from its new full strength', () => {
  const risen = custom('Rats,1d6,3d6,0,20,mob 2 + revive 6').wounded(20);
  expect([risen, risen.wounded(2)].map((rats) => diceText(rats.defenseDice()))).toEqual(['3d6', '2d6']);
});

test('Mob takes the smallest dice first, and leaves the number', () => {
  const pack = custom('Pack,1d6,1d4+1d8+1d4+2,0,9,mob 2');
  expect([0, 2, 4, 6, 8].map((damage) => diceText(pack.wounded(damage).defenseDice()))).toEqual([
    '1d8+2d4+2',
    '1d8+1d4+2',
    '1d8+2',
    '2',
    '2',
  ]);
});

test("a stored species keeps the abilities it began with, whatever today's class of that name has", () => {
  const vampire = createCreature({ ...STANDARD_SPECIES[0], abilities: { glare: 11 } });
  expect([vampire.charmChance(), vampire.petrifiesWith(11)]).toEqual([0, true]);
});
