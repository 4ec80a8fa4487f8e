import { describe, expect, test } from '@jest/globals';
import { lookUp } from '../../source/campaign/model/content';
import { lessonsOf } from '../../source/campaign/model/skills';
import { allGoods } from '../../source/campaign/rewards/goods';
import { DESCENT } from '../../source/content/descent/index';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { NEW_BOSSES, NEW_MONSTERS } from '../../source/content/expedition/monsters';
import { monstersOf } from '../../source/dungeon/state';
import { describeRelic } from '../../source/text/campaign/relics';
import { hasSprite, letterArt } from '../../source/ui/graphics/sprites';
import { play } from '../support/dungeon';
import { asGiants, bout, expectFacts, given, setOut, visit } from '../support/expedition';

/** A bout from full focus, what comes of it, and what comes of it once the skill is mastered. */
// prettier-ignore
const SKILLS: Record<string, [string, string, string]> = {
  inspire: ['bard mage | ogre | inspire', 'Ysolde might 2, Ysolde block 0', 'Ysolde block 3'],
  mock: ['bard mage | ogre | mock 1', 'Ogre health 25, Ogre weak 1', 'Ogre exposed 1'],
  encore: ['bard mage | ogre | encore 2', 'Ysolde echo 1, focus 6', 'Ysolde block 5'],
  tune: ['bard mage | ogre | focus=0, tune', 'focus 3', 'Linnet block 3'],
  lull: ['bard mage | rat ogre | lull', 'Rat weak 1, Ogre health 30', 'Ogre health 27'],
  discord: ['mage bard monk | rat ogre | chill 2, discord', 'Rat health 2, Ogre health 15, focus 3', 'focus 4'],
  mark: ['ranger mage | ogre | mark 1', 'Ogre health 23, Ogre exposed 1', 'Ogre exposed 2'],
  snipe: ['ranger mage | skeleton ogre | snipe 1', 'monsters 1, focus 4', 'focus 5'],
  volley: ['ranger mage | goblin ogre | volley', 'Goblin health 6, Ogre health 22', 'Ogre health 18'],
  snare: ['ranger mage | ogre | snare 1', 'Ogre stun 1', 'Ogre exposed 1'],
  barb: ['ranger mage | rat ogre | barb 2', 'Ogre poison 5, Rat poison 0', 'Rat poison 5'],
  hawk: ['ranger mage | golem | hawk 1', 'Golem armor 0, Golem health 8', 'Golem exposed 1'],
  blaze: ['mage bard | rat ogre | blaze', 'monsters 1, Ogre health 21', 'Ogre health 18'],
  chill: ['mage bard | ogre | chill 1', 'Ogre health 25, Ogre weak 1', 'Ogre weak 2'],
  kindle: ['mage bard | rat ogre | Rat=1, kindle 1', 'Ogre health 24', 'Ogre health 21'],
  shatter: ['bard mage monk | ogre | mock 1, shatter 1', 'Ogre health 3, focus 3', 'focus 4'],
  channel: ['mage bard | ogre | focus=0, channel', 'Ysolde health 22, focus 4', 'Ysolde echo 1'],
  meteor: ['mage bard | rat hydra | Hydra=50, meteor 2', 'Hydra health 15, monsters 2', 'Hydra health 32, monsters 1'],
  flurry: ['monk bard | ogre | flurry 1', 'Ogre health 18', 'Ogre health 14'],
  stun: ['monk bard | ogre | stun 1', 'Ogre stun 1, focus 3', 'focus 4'],
  stance: ['monk bard | goblin goblin | stance, brace', 'Goblin health 10, Osric health 26', 'Osric health 30'],
  meditate: ['monk bard | ogre | focus=0, meditate', 'Osric might 3, focus 0', 'focus 1'],
  sweep: ['monk bard | ogre | sweep', 'Ogre health 25, Ogre exposed 1', 'Ogre health 24'],
  palm: ['monk bard | ogre rat | Osric=1, Ogre=15, palm 1', 'Osric health 11', 'Osric health 16'],
  venom: ['rogue bard | ogre | venom 1', 'Ogre poison 6', 'Ogre poison 8'],
  finish: ['rogue bard | ogre rat | Ogre=14, finish 1', 'monsters 1, focus 5', 'focus 6'],
  fumes: ['rogue bard | rat ogre | fumes', 'Rat poison 5, Ogre poison 5', 'Ogre weak 1'],
  rupture: ['ranger rogue bard | hydra | Hydra=50, barb 1, rupture 1', 'Hydra health 21', 'Hydra health 12'],
  vanish: ['rogue | goblin | focus=0, vanish', 'Tam health 28, Tam echo 1, focus 0', 'focus 1'],
  knives: ['rogue bard | rat ogre | Rat=1, knives', 'Ogre health 24, focus 4', 'focus 5'],
  guard: ['fighter mage | goblin goblin | guard, target 1', 'Brom health 29, Ysolde health 24', 'Brom health 31, Goblin B health 12'],
  cleave: ['fighter bard | rat ogre | Rat=1, cleave', 'Ogre health 24, focus 4', 'Ogre health 23, focus 5'],
  bash: ['fighter bard | ogre | bash 1', 'Brom block 5, Ogre health 19', 'Brom guard 1'],
  reckless: ['fighter bard | ogre rat | reckless 1', 'Ogre health 18, Brom health 30', 'monsters 1, Brom health 30'],
  avenge: ['fighter bard | ogre | Brom=22, avenge 1', 'Ogre health 12, focus 4', 'focus 5'],
  rally: ['fighter bard | ogre | rally', 'Linnet block 3, Linnet armor 1', 'Linnet block 5, Linnet thorns 1'],
  mend: ['healer bard | ogre | Wren=1, mend 1', 'Wren health 7', 'Wren block 5'],
  smite: ['healer bard | ogre | Wren=1, smite 1', 'Ogre health 21, Wren health 1', 'Wren health 10'],
  ward: ['healer bard | ogre | ward', 'Linnet block 8', 'Linnet block 10'],
  prayer: ['healer bard | ogre | Linnet=1, prayer', 'Linnet health 5, focus 2', 'focus 3'],
  bless: ['healer bard | ogre | bless 2', 'Linnet might 3, Linnet block 5', 'Linnet echo 1'],
  sanctuary: ['healer bard | ogre | sanctuary 2', 'Linnet veil 1', 'Linnet veil 2, Linnet guard 1'],
};

// prettier-ignore
const MONSTERS: Record<string, [string, string]> = {
  'slime': ['fighter bard | slime | Slime=1, target 1', 'monsters 2, Slime B health 4, Slime C split 0'],
  'sporecap': ['fighter bard | sporecap ogre | Sporecap=1, target 1', 'Brom poison 2, Linnet poison 2'],
  'imp': ['fighter | imp | brace', 'focus 1'],
  'kobold': ['fighter | kobold | brace, target 1', 'Brom health 23'],
  'mimic': ['fighter | mimic | target 1, target 1', 'Brom health 21, Mimic block 6'],
  'cobra': ['fighter monk bard | cobra | target 1, target 1', 'Cobra health 5'],
  'scorpion': ['fighter bard | scorpion | brace, brace, brace, brace', 'Brom stun 1'],
  'cultist': ['fighter | cultist | brace, brace', 'Cultist might 2'],
  'black-knight': ['fighter bard | rat black-knight | Rat=1, target 1', 'Black Knight might 1'],
  'gargoyle': ['fighter | gargoyle | brace, target 1', 'Gargoyle health 18, Brom health 22'],
  'harpy': ['fighter | harpy | brace, brace', 'focus 1, Harpy charm 30'],
  'watcher': ['mage bard | watcher | chill 1', 'Watcher fury 1'],
  'crab': ['ranger bard | crab | snipe 1', 'Crab health 13'],
  'ghoul': ['ranger bard | ghoul | snipe 1', 'Ghoul health 9'],
  'wisp': ['ranger bard | wisp ogre | snipe 1', 'Ogre health 25'],
  'banshee': ['fighter bard | banshee | brace, brace, brace, brace', 'Brom weak 1, Linnet weak 1'],
  'rat-king': ['ranger | rat-king | brace, snipe 2', 'Rat King might 1'],
  'hydra': ['fighter | hydra | Hydra=50, brace', 'Hydra health 60'],
  'lich': ['fighter | lich | focus=6, brace, brace', 'monsters 2, focus 3'],
  'kraken': ['ranger bard | kraken | Kraken=50, snipe 1', 'Kraken health 47'],
  'dragon': ['rogue bard | dragon | venom 1, brace, brace, brace', 'Dragon exposed 1, Dragon poison 0'],
};

// prettier-ignore
const IN_A_FIGHT: Record<string, [string, string]> = {
  'hourglass': ['mage bard | ogre | blaze', 'focus 0, Ogre health 21'],
  'chalice': ['healer bard | ogre | Wren=1, mend 1', 'Wren health 15'],
  'viper-fang': ['rogue bard | ogre | venom 1', 'Ogre poison 12'],
  'bramble': ['fighter | goblin | brace', 'Goblin health 11'],
  'grimoire': ['fighter bard | ogre | cleave', 'Ogre health 20'],
  'tower-shield': ['fighter bard | ogre | brace', 'Brom block 9'],
  'iron-plate': ['fighter | goblin | target 1', 'Brom health 29'],
  'lantern': ['ranger bard | rat ogre | snipe 1', 'Ogre exposed 1'],
  'buckler': ['fighter | ogre', 'Brom block 3'],
  'guardian-idol': ['fighter | ogre', 'Brom block 3'],
  'firebomb': ['fighter | ogre', 'Ogre health 24'],
  'miasma-jar': ['fighter | ogre', 'Ogre poison 3'],
  'storm-flask': ['fighter | ogre', 'Ogre health 28'],
  'powder-keg': ['ranger bard | rat ogre | snipe 1', 'Ogre health 24'],
  'troll-moss': ['fighter | goblin | target 1', 'Brom health 28'],
  'parry-dagger': ['fighter bard | ogre | target 1', 'Brom block 3'],
  'leech-ring': ['ranger bard | rat ogre | Linnet=5, snipe 1', 'Linnet health 6'],
  'last-prayer': ['fighter | goblin goblin | Brom=1, target 1', 'Brom health 0, monsters 2'],
  'bandages': ['ranger | rat | Kestrel=5, snipe 1', 'Kestrel health 8'],
  'plague-mask': ['rogue bard monk | rat ogre | venom 1, target 1', 'Ogre poison 6'],
  'anvil': ['fighter | rat | guard', 'Brom block 3'],
  'battering-ram': ['fighter | ogre rat | guard', 'Rat health 4'],
  'mirror-shield': ['fighter | goblin | guard', 'Goblin health 9'],
  'greataxe': ['ranger bard | rat rat hydra | Hydra=50, snipe 1', 'monsters 1, Hydra health 20'],
  'brimming-cup': ['healer bard | ogre | Wren=1, mend 1', 'Wren block 12'],
  'censer': ['healer bard | ogre | Wren=20, mend 1', 'Ogre health 18'],
  'lightning-rod': ['fighter bard | goblin ogre | focus=6, target 2', 'Goblin health 2'],
  'empty-bowl': ['fighter bard | ogre | cleave', 'Linnet block 2'],
  'echo-shell': ['fighter bard | ogre | cleave', 'Brom echo 1'],
  'spark-stone': ['mage bard | ogre | focus=3, blaze', 'Ogre health 12'],
  'soul-jar': ['ranger bard | rat ogre | snipe 1', 'focus 1'],
  'funeral-bell': ['ranger bard | rat ogre | snipe 1', 'Ogre stun 1'],
  'prayer-beads': ['fighter | goblin | brace', 'focus 3'],
  'coiled-spring': ['fighter bard | ogre | brace', 'focus 3, Brom block 7'],
  'thumbscrew': ['mage bard | ogre | chill 1', 'Ogre exposed 2'],
  'branding-iron': ['mage bard | ogre | chill 1', 'Ogre health 16'],
  'martyrs-crown': ['fighter | goblin | target 1', 'Brom might 2'],
  'toad-skin': ['fighter | goblin | target 1', 'Goblin poison 2'],
  'phoenix-feather': ['fighter | goblin ogre | Brom=1, target 1', 'Goblin health 1, Ogre health 22'],
  'dawn-bell': ['fighter | ogre', 'focus 5'],
  'oil-flask': ['fighter ranger bard | goblin ogre | target 1, snipe 1', 'Ogre health 24'],
  'smoke-bomb': ['fighter | goblin | target 1', 'Brom health 31'],
  'metronome': ['fighter | ogre | brace, brace, brace', 'focus 5'],
  'berserker-mask': ['fighter bard | ogre | brace, brace, brace', 'Brom might 2, Brom block 1'],
  'twin-blades': ['fighter bard | ogre | target 1', 'Ogre health 24'],
  'scythe': ['fighter bard | rat ogre | target', 'Rat health 3, Ogre health 26, focus 3'],
  'longbow': ['fighter bard | skeleton | target 1', 'Skeleton health 6'],
  'blood-pact': ['mage bard | ogre | focus=1, blaze', 'Ysolde health 12, focus 0'],
  'amber': ['rogue | ogre | venom 1', 'Ogre poison 10'],
  'deep-well': ['ranger | rat | focus=8, snipe 1', 'focus 8'],
  'glass-sword': ['fighter bard | ogre | cleave', 'Ogre health 18'],
};

const reward = (state) => visit(asGiants(state), 'M', 'auto');
const gain = (id: string, measure: (state) => number) => measure(given(setOut(), id)) / measure(setOut());

// prettier-ignore
const ON_THE_MAP: Record<string, () => void> = {
  'tinderbox': () => expectFacts(given(setOut(), 'tinderbox'), 'torches 6'),
  'spyglass': () => expectFacts(reward(given(setOut(), 'spyglass')), 'offers 5'),
  'merchants-seal': () => expect(gain('merchants-seal', (state) => visit(state, '$').offers.at(-1).price)).toBe(0.6),
  'cursed-gold': () => expect(gain('cursed-gold', (state) => reward(state).party.treasure)).toBeCloseTo(2, 1),
  'scholars-quill': () => expectFacts(given(given(setOut(), 'scholars-quill'), 'bash'), 'Brom power 8'),
};

const ALL_SKILLS = EXPEDITION_2.classes.flatMap(({ skills, lessons }) => [...skills, ...lessons]);

describe('each entry of the tables does what it says', () => {
  test.each(ALL_SKILLS)('the skill $verb', ({ verb }) => {
    const [scenario, plain, mastered] = SKILLS[verb];
    const fromFull = scenario.replace(/(.*\| )/, '$1focus=6, ');
    expectFacts(bout(fromFull), plain);
    expectFacts(bout(fromFull, { learned: [`${verb}+`] }), mastered);
  });

  test.each([...NEW_MONSTERS, ...NEW_BOSSES])('the monster $id', ({ id }) =>
    expectFacts(bout(MONSTERS[id][0]), MONSTERS[id][1]),
  );

  // Those that are Descent's very own have their rows there.
  test.each(EXPEDITION_2.relics.filter((relic) => !DESCENT.relics.includes(relic)))(
    'the relic $id',
    ({ id }) =>
      id in ON_THE_MAP
        ? ON_THE_MAP[id]()
        : expectFacts(bout(IN_A_FIGHT[id][0], { relics: [id] }), IN_A_FIGHT[id][1]),
  );

  test.each(EXPEDITION_2.scenes)(
    'the event $id has a price or a loss in every choice, and each does something',
    (scene) => {
      const start = given(setOut(), 'whetstone');
      const [lost] = start.party.members;
      const party = start.party
        .without(lost.who)
        .map((member) => member.withHealth(15))
        .gaining(200);
      const sites = start.sites.map((site) => ({ ...site, scene: scene.id }));
      const before = visit({ ...start, party, fallen: [lost.withHealth(0)], sites }, '?');
      const standing = ({ party, relics, torches, focus }) => JSON.stringify([party, relics, torches, focus]);
      expect(scene.options.length).toBeGreaterThan(1);
      expect(standing(play(before, 'leave').state)).toBe(standing(before));
      scene.options.forEach((_, index) =>
        expect(standing(play(before, `take ${index + 1}`).state)).not.toBe(standing(before)),
      );
      const costly = scene.options.filter(
        ({ price, outcomes }) =>
          price > 0 ||
          outcomes.some(({ does, amount }) => amount < 0 || does === 'hurt' || does === 'forfeit'),
      );
      expect(costly).toEqual(scene.options);
    },
  );
});

test('a relic that has no size of its own grows with the floor, and says so', () => {
  const third = { ...given(setOut(), 'firebomb'), depth: 2, levels: Array(3).fill(setOut().levels[0]) };
  const wounds = monstersOf(visit(third, 'B')).map(({ missingHealth }) => missingHealth);
  expect(wounds[0]).toBe(18);
  const words = (id: string) => describeRelic(EXPEDITION_2, lookUp(EXPEDITION_2.relics, id));
  expect(words('firebomb')).toBe(
    'When a fight starts, deal 6 to all foes for each floor reached, ignoring armor.',
  );
  expect(words('anvil')).toMatch(/block 1 for each 2 block left over\. Brace and skills give 2 more block/);
});

test('a drawback comes with its relic', () => {
  const healthOfBoss = (state) => monstersOf(visit(state, 'B'))[0].health;
  expect(gain('smoke-bomb', healthOfBoss)).toBeCloseTo(1.2, 1);
});

test('relics combine', () => {
  const relics = ['scythe', 'nettle', 'plague-mask', 'powder-keg'];
  expectFacts(
    bout('fighter bard monk | rat rat ogre | Rat=5, target, target', { relics }),
    'monsters 1, Ogre poison 4',
  );
});

test('no two goods have one id, and everything has its picture', () => {
  const { relics, services, scenes, classes, monsters, floors } = EXPEDITION_2;
  const goods = [
    ...relics,
    ...services,
    ...scenes.flatMap(({ options }) => options),
    ...classes.flatMap(lessonsOf),
  ];
  expect(allGoods(EXPEDITION_2).size).toBe(goods.length);
  const pictures = [
    ...relics.map(({ id }) => ['relics', id]),
    ...ALL_SKILLS.map(({ verb }) => ['skills', verb]),
    ...scenes.map((scene) => ['props', scene.picture]),
    ...monsters.map(({ id, traits }) => [traits?.boss ? 'bosses' : 'monsters', id]),
  ];
  expect(pictures.filter(([sheet, id]) => !hasSprite(sheet, id))).toEqual([]);
  for (const { id } of monsters) expect(letterArt(id)).not.toEqual(letterArt('no such monster'));
  const used = floors.flatMap(({ natives, bosses }) => [...natives, ...bosses.map(({ id }) => id)]);
  expect(new Set(used)).toEqual(new Set(monsters.map(({ id }) => id)));
});
