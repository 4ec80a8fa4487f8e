import { describe, expect, test } from '@jest/globals';
import { DESCENT } from '../../source/content/descent/index';
import { MONSTERS } from '../../source/content/descent/monsters';
import { letterArt } from '../../source/ui/graphics/sprites';
import { asJson, play, skirmish, who, withHealth } from '../support/dungeon';

/** A row: the fight, the commands, then whom to look at and what to find. "Name=N" among the commands sets health. */
type Scenario = [classes: string, monsters: string, commands: string, name: string, expected: object];

function check([classes, monsters, commands, name, expected]: Scenario, relics: string[] = []) {
  const step = (state, command: string) => {
    const [target, health] = command.split('=');
    return health ? withHealth(state, target, Number(health)) : play(state, command).state;
  };
  const state = commands
    .split(', ')
    .filter(Boolean)
    .reduce(step, skirmish(classes, monsters, relics));
  const body = who(state, name);
  expect(name === 'party' ? state.party : { ...asJson(body), ...asJson(body.statuses) }).toMatchObject(
    expected,
  );
}

// prettier-ignore
const SKILLS: Record<string, Scenario> = {
  inspire: ['bard fighter mage', 'ogre', 'inspire, target 1', 'Ogre', { health: 22 }],
  lull: ['bard', 'goblin', 'lull', 'Linnet', { health: 21 }],
  mark: ['ranger fighter mage', 'ogre', 'mark 1, target 1', 'Ogre', { health: 17 }],
  snipe: ['ranger mage', 'skeleton', 'snipe 1', 'Skeleton', { health: 2 }],
  blaze: ['mage bard', 'rat skeleton', 'blaze', 'Skeleton', { health: 7 }],
  chill: ['mage', 'goblin', 'chill 1', 'Ysolde', { health: 17 }],
  stun: ['monk', 'goblin', 'stun 1', 'Osric', { health: 28 }],
  flurry: ['monk bard', 'ogre', 'flurry 1', 'Ogre', { health: 21 }],
  venom: ['rogue', 'ogre', 'venom 1, brace', 'Ogre', { health: 16, poison: 4 }],
  finish: ['rogue bard', 'ogre', 'Ogre=15, finish 1', 'Ogre', { health: 3 }],
  guard: ['mage fighter', 'goblin goblin', 'target 1, guard', 'Brom', { health: 33 }],
  cleave: ['fighter bard', 'rat ogre', 'cleave', 'Ogre', { health: 27 }],
  mend: ['healer bard', 'ogre', 'Linnet=10, mend 2', 'Linnet', { health: 18 }],
  ward: ['healer bard', 'ogre', 'ward', 'Linnet', { block: 4 }],
};

// prettier-ignore
const KINDS: Record<string, Scenario> = {
  rat: ['fighter', 'rat rat rat', 'brace', 'Brom', { health: 31 }],
  goblin: ['fighter mage', 'goblin', 'target 1, target 1', 'Ysolde', { health: 15 }],
  skeleton: ['fighter', 'skeleton', 'target 1', 'Skeleton', { health: 8 }],
  bat: ['mage', 'bat', 'chill 1', 'Bat', { health: 4, charm: 40 }],
  spider: ['fighter', 'spider', 'brace', 'Brom', { health: 31, poison: 2 }],
  ogre: ['fighter', 'ogre', 'target 1, target 1', 'Brom', { health: 18 }],
  shaman: ['fighter', 'shaman ogre', 'target 2, brace', 'Ogre', { health: 30 }],
  beetle: ['fighter mage', 'beetle', 'brace, brace, brace, target 1', 'Ysolde', { health: 15 }],
  thornback: ['fighter mage', 'thornback', 'target 1', 'Brom', { health: 32 }],
  wolf: ['fighter', 'wolf wolf', 'brace', 'Wolf', { might: 2 }],
  wraith: ['fighter', 'wraith', 'target 1', 'Wraith', { health: 16 }],
  necromancer: ['fighter', 'necromancer', 'brace', 'Skeleton', { armor: 2 }],
  troll: ['fighter', 'troll', 'target 1', 'Troll', { health: 27 }],
  golem: ['fighter', 'golem rat', 'brace', 'Rat', { block: 3 }],
};

// prettier-ignore
const EFFECTS: Record<string, Scenario> = {
  'whetstone': ['fighter', 'ogre', 'target 1', 'Ogre', { health: 22 }],
  'grimoire': ['fighter', 'ogre', 'cleave', 'Ogre', { health: 25 }],
  'chalice': ['healer', 'ogre', 'Wren=1, mend 1', 'Wren', { health: 15 }],
  'tower-shield': ['fighter bard', 'ogre', 'brace', 'Brom', { block: 9 }],
  'viper-fang': ['rogue bard', 'ogre', 'venom 1', 'Ogre', { poison: 10 }],
  'hourglass': ['rogue bard', 'ogre', 'venom 1', 'Tam', { cooldowns: { venom: 2 } }],
  'gilded-purse': ['fighter', 'rat', 'Rat=1, target 1', 'party', { treasure: 16 }],
  'iron-plate': ['fighter', 'goblin', 'target 1', 'Brom', { health: 30 }],
  'buckler': ['fighter', 'goblin', 'target 1', 'Brom', { health: 34 }],
  'bramble': ['fighter', 'goblin', 'brace', 'Goblin', { health: 11 }],
  'war-drum': ['fighter', 'ogre', 'target 1', 'Ogre', { health: 23 }],
  'firebomb': ['fighter', 'skeleton', '', 'Skeleton', { health: 7 }],
  'miasma-jar': ['fighter', 'ogre', '', 'Ogre', { poison: 3 }],
  'dread-horn': ['fighter', 'goblin', 'target 1', 'Brom', { health: 31 }],
  'lantern': ['fighter', 'ogre', 'target 1', 'Ogre', { health: 21 }],
  'troll-moss': ['fighter', 'ogre', 'Brom=5, brace', 'Brom', { health: 7 }],
  'guardian-idol': ['fighter mage', 'ogre', 'Ysolde=5, brace, brace', 'Ysolde', { block: 5 }],
  'storm-flask': ['fighter', 'goblin', 'brace', 'Goblin', { health: 10 }],
  'nettle': ['fighter bard', 'ogre', 'target 1', 'Ogre', { poison: 1 }],
  'parry-dagger': ['fighter bard', 'ogre', 'target 1', 'Brom', { block: 3 }],
  'leech-ring': ['fighter bard', 'rat ogre', 'Linnet=5, Rat=1, target 1', 'Linnet', { health: 10 }],
  'powder-keg': ['fighter bard', 'rat rat ogre', 'Rat=1, Rat B=1, target 1', 'Ogre', { health: 18 }],
  'trophy-belt': ['fighter bard', 'rat ogre', 'Rat=1, target 1', 'Linnet', { might: 2 }],
  'last-prayer': ['fighter', 'goblin goblin', 'Brom=1, target 1', 'Brom', { health: 0 }],
  'bandages': ['fighter', 'rat', 'Brom=5, Rat=1, target 1', 'Brom', { health: 7 }],
};

describe('each entry of the tables does what it says', () => {
  test.each(DESCENT.classes.flatMap(({ skills }) => skills))('the skill $verb', ({ verb }) =>
    check(SKILLS[verb]),
  );
  test.each(MONSTERS)('the monster $id', ({ id }) => check(KINDS[id]));
  test.each(DESCENT.relics.filter(({ id }) => id !== 'giants-heart'))('the relic $id', ({ id }) =>
    check(EFFECTS[id], [id]),
  );
});

test("Giant's Heart takes effect when it is taken", () => {
  const start = skirmish('fighter', 'rat');
  const offered = {
    ...start,
    phase: 'reward',
    fight: null,
    offers: [{ id: 'giants-heart', price: 0 }],
  };
  expect(who(play(offered, 'take 1').state, 'Brom').toJSON()).toMatchObject({ health: 40, maxHealth: 40 });
});

test('copies of a relic stack, and relics combine', () => {
  check(
    ['fighter', 'ogre', 'target 1', 'Ogre', { health: 14 }],
    ['whetstone', 'whetstone', 'war-drum', 'lantern'],
  );
});

test('the floors use every kind of monster and no other, and each has a picture', () => {
  const used = DESCENT.floors.flatMap(({ groups, elites, boss }) => [...groups, ...elites, boss].flat());
  expect(new Set(used)).toEqual(new Set(DESCENT.monsters.map(({ id }) => id)));
  for (const id of used) expect(letterArt(id)).not.toEqual(letterArt('no such monster'));
});
