import { describe, expect, test } from '@jest/globals';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { chooseAction } from '../../source/analysis/bots/play';
import { planFloor } from '../../source/campaign/map/floor-plan';
import { bossLair, lairAt, placesOf } from '../../source/campaign/map/places';
import { withStatus } from '../../source/campaign/model/bodies';
import { openLessons } from '../../source/campaign/model/skills';
import { startCampaign } from '../../source/campaign/rules';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { SeededDice } from '../../source/core/dice';
import { sum } from '../../source/core/lists';
import { formatAction } from '../../source/dungeon/actions';
import { findTiles, samePoint } from '../../source/dungeon/level';
import { findRoute } from '../../source/dungeon/route';
import { monstersOf } from '../../source/dungeon/state';
import { describeChronicle } from '../../source/text/campaign/chronicle';
import { commandsIn, play, seeds, withHealth } from '../support/dungeon';
import { asGiants, bout, expectFacts, given, setOut, visit } from '../support/expedition';

const tilesIn = (state) =>
  placesOf(state)
    .map(({ tile }) => tile)
    .join('');

test('a monster that dies in the middle of a sweep spares the rest of the party', () => {
  const scenario = 'fighter bard | beetle | brace, brace, Fire Beetle=1, brace, tune';
  expectFacts(bout(scenario), 'monsters 1, Linnet health 23');
  expectFacts(bout(scenario, { relics: ['mirror-shield'] }), 'monsters 0, Linnet health 28');
});

test('a defiant boss gains might each time that it is made weak, by a stun too', () => {
  expectFacts(bout('mage monk bard | dragon | focus=6, chill 1, stun 1'), 'Dragon weak 2, Dragon might 6');
});

test('the last monster strikes twice once a round of plain attacks could kill it', () => {
  const stalled = (monsters: string, health: number) =>
    bout(`fighter bard | ${monsters} | Goblin=${health}, brace, brace`);
  expect(monstersOf(stalled('goblin', 10))[0].intent.effects[0]).toMatchObject({ times: 2 });
  expectFacts(stalled('goblin', 10), 'Goblin might 1');
  expectFacts(stalled('goblin', 11), 'Goblin might 0');
  expectFacts(stalled('goblin rat', 10), 'Goblin might 0');
});

test('a relic’s blow uses up a veil', () => {
  expectFacts(bout('fighter | cobra', { relics: ['firebomb'] }), 'Cobra veil 0, Cobra health 10');
});

describe('focus', () => {
  test('is earned by attacks up to its limit, and not by bracing', () => {
    expectFacts(bout('fighter bard monk | ogre | target 1, brace'), 'focus 3');
    expectFacts(bout('fighter bard | ogre | focus=6, target 1'), 'focus 6');
  });

  test('decides which skills are on offer', () => {
    expect(commandsIn(bout('ranger | ogre | focus=1'))).toEqual([
      'target 1',
      'mark 1',
      'brace',
      'flee',
      'auto',
    ]);
  });

  test('and the deeds come back with undo', () => {
    const [undone, once] = ['target 1, chill 1, undo', 'target 1'].map((script) =>
      bout(`ranger mage bard | ogre | ${script}`),
    );
    expect([undone.focus, undone.deeds]).toEqual([3, once.deeds]);
    expect(once.deeds.ranger.dealt).toBe(5);
  });

  test('lasts into the next fight, which another member leads', () => {
    const after = bout('ranger mage bard | rat | focus=5, snipe 1');
    expect([after.focus, after.party.members.map(({ name }) => name)]).toEqual([
      3,
      ['Ysolde', 'Linnet', 'Kestrel'],
    ]);
  });

  test('is never paid with the last of one’s blood', () => {
    expect(commandsIn(bout('mage | ogre | focus=1, Ysolde=10', { relics: ['blood-pact'] }))).not.toContain(
      'blaze',
    );
  });
});

describe('a floor', () => {
  test('has all its places, each within reach and with a way out, on 2,500 floors', () => {
    const faults = seeds(500).flatMap((seed) =>
      [0, 1, 2, 3, 4].filter((depth) => {
        const {
          level: { tiles },
          entrance,
        } = planFloor(EXPEDITION_2, seed, depth);
        const contents = [...tiles.join('').replace(/[#.]/g, '')].sort().join('');
        const places = [...'MEBC$?'].flatMap((tile) => findTiles(tiles, tile));
        const isInReach = (place) => findRoute(tiles, entrance, (point) => samePoint(point, place));
        return contents !== '$??BCEEMMMS' || !places.every(isInReach);
      }),
    );
    expect(faults).toEqual([]);
  });

  test('shows its boss on arrival, and either boss comes', () => {
    expect(new Set(seeds(12).map((seed) => bossLair(setOut(seed)).group[0]))).toEqual(
      new Set(['barbarian', 'rat-king']),
    );
  });

  test('is the same whoever goes down, and no event comes twice in a run', () => {
    const plan = (pupils: string[]) =>
      planFloor(EXPEDITION_2, 'x', 2, { pupils, isBossTwisted: false }).level;
    expect(plan(['bard'])).toEqual(plan(['mage', 'monk', 'rogue']));
    const events = [0, 1, 2, 3, 4].flatMap((depth) =>
      planFloor(EXPEDITION_2, 'x', depth).sites.map(({ scene }) => scene),
    );
    expect(new Set(events).size).toBe(10);
  });

  test('takes a torch for each place, but none for a look at the camp or a second visit to the shop', () => {
    const looked = visit(visit(visit(setOut(), 'C', 'leave'), '$', 'leave'), '$', 'leave');
    expectFacts(looked, 'torches 4');
    expectFacts(visit(visit(visit(looked, '?', 'leave'), 'C', 'take 1'), 'M'), 'torches 1');
  });

  test('shuts its places with the last torch, and with the death of its boss', () => {
    expect(tilesIn(visit({ ...setOut(), torches: 1 }, '$', 'leave'))).toBe('$B');
    const won = visit(asGiants(setOut()), 'B', 'auto', 'leave');
    expect(tilesIn(won)).toBe('S');
    expectFacts(visit(won, 'S'), 'depth 1, torches 5');
  });

  test('sells no torch once there is nothing to spend it on', () => {
    const seen = visit({ ...asGiants(setOut()), party: asGiants(setOut()).party.gaining(55) }, '$');
    const torch = `take ${seen.offers.findIndex(({ id }) => id === 'torch') + 1}`;
    expect(commandsIn(seen)).toContain(torch);
    expect(commandsIn(visit(visit(play(seen, 'leave').state, 'B', 'auto', 'leave'), '$'))).not.toContain(
      torch,
    );
  });

  test('has elites whose leader has a twist and more health', () => {
    const fight = visit(setOut(), 'E');
    const { twist, group } = lairAt(fight, fight.position);
    const [leader] = monstersOf(fight);
    const kind = EXPEDITION_2.monsters.find(({ id }) => id === group[0]);
    expect(leader.name).toBe(`${twist.name} ${kind.name}`);
    expect(leader.statuses.of(twist.status)).toBeGreaterThan(0);
    expect(leader.maxHealth).toBeGreaterThan(1.5 * kind.health * EXPEDITION_2.floors[0].toughness);
  });
});

describe('growth', () => {
  test('a fight offers three lessons to the member that the map named', () => {
    const won = visit(asGiants(setOut()), 'M', 'auto');
    const open = openLessons(won, lairAt(won, won.position).pupil).map(({ id }) => id);
    expect([won.phase, won.offers.length]).toEqual(['lesson', 3]);
    expect(open).toEqual(expect.arrayContaining(won.offers.map(({ id }) => id)));
  });

  test('a shop sells one lesson, and keeps the rest of its stock', () => {
    const shop = visit({ ...setOut(), party: setOut().party.gaining(60) }, '$');
    const paid = play(shop, `take ${shop.offers.findIndex(({ id }) => id === 'study') + 1}`).state;
    expectFacts(paid, 'offers 3, treasure 0');
    const back = visit(play(paid, 'take 1').state, '$');
    expect([back.learned.length, back.offers]).toEqual([1, shop.offers.filter(({ id }) => id !== 'study')]);
  });

  test('the chronicle counts a skill’s uses from before it was mastered', () => {
    const used = bout('rogue | ogre | venom 1, venom 1');
    expect(describeChronicle({ ...used, learned: ['venom+'] }).join()).toContain('Venom+ x2');
  });

  test('a hero knows at most four skills, and masters only those', () => {
    const taught = ['bash', 'rally', 'guard+'].reduce(given, setOut());
    expect(openLessons(taught, 'fighter').map(({ id }) => id)).toEqual(['cleave+', 'bash+', 'rally+']);
    expectFacts(taught, 'Brom power 8, Brom maxHealth 38, Tam power 7');
  });

  test('a relic that is held is never offered, even by a shop that had it', () => {
    const left = visit(setOut(), '$', 'leave');
    const { id } = left.stock[0];
    const after = given(left, id);
    expect([...after.pool, ...after.stock.map((offer) => offer.id)]).not.toContain(id);
  });

  test('a relic that is given up takes its gift with it', () => {
    expectFacts(given(given(setOut(), 'giants-heart'), 'the-pedlar-2'), 'Brom maxHealth 32, treasure 130');
  });

  test('a relic that is found at random has no drawback', () => {
    const pool = ['smoke-bomb', 'glass-sword', 'cursed-gold', 'buckler'];
    const found = seeds(8).flatMap((seed) => given({ ...setOut(seed), pool }, 'the-dry-well-1').relics);
    expect(found).toEqual(Array(8).fill('buckler'));
  });

  test('an event never kills', () => {
    const frail = withHealth(setOut(), 'Brom', 2);
    expectFacts(given(given(frail, 'the-dry-well-1'), 'the-red-altar-1'), 'Brom health 1');
  });
});

describe('each step of the ladder bites, and not before', () => {
  const fight = (state) => visit(state, 'M');
  const mightIn = (state) => sum(monstersOf(state), ({ statuses }) => statuses.of('might'));
  const wounded = (state) => ({ ...state, party: state.party.map((member) => member.withHealth(1000)) });
  const afterKill = (state) => play(fight(asGiants(state)), 'target 1').state;
  const atTheDoor = (state) => {
    let now = fight({ ...state, party: state.party.map((member) => member.withHealth(1)) });
    while (now.fight.round === 1) now = play(now, 'target 1').state;
    return now;
  };
  const fullHealthOf = ({ party, fallen }) =>
    sum([...party.members, ...fallen], ({ maxHealth }) => maxHealth);
  /** Each is higher for the worse. */
  const MEASURES: Record<string, (state) => number> = {
    meagre: (state) => -visit(state, '$').offers.length,
    dear: (state) => visit(state, '$').offers[0].price,
    wary: (state) => monstersOf(fight(state))[0].statuses.of('block'),
    sleepless: (state) => -visit(wounded(asGiants(state)), 'B', 'auto').party.members[0].health,
    scarred: (state) => -fullHealthOf(atTheDoor(state)),
    bitter: (state) => mightIn(afterKill(state)),
    distracted: (state) => -afterKill({ ...state, focus: 5 }).focus,
    twisted: (state) => Number(bossLair(state).twist !== undefined),
    bloodthirsty: (state) => mightIn(atTheDoor(state)),
    startled: (state) => -fight(state).focus,
  };
  test.each(EXPEDITION_2.ladder.map(({ id }, below) => ({ id, below })))('$id', ({ id, below }) => {
    expect(MEASURES[id](setOut('tour', below + 1))).toBeGreaterThan(MEASURES[id](setOut('tour', below)));
  });
});

test('the bot would rather win a fight than keep a hoard of armor', () => {
  const start = bout('fighter bard | goblin | Goblin=1');
  const state = { ...start, party: start.party.map((member) => withStatus(member, 'armor', 10_000)) };
  const action = chooseAction(campaignBot, state, 'tactical', SeededDice.from('own'));
  expect(play(state, formatAction(action)).state.fight).toBeNull();
});

test('the bot sees no dice and no seed, and the chronicle tells of every member', () => {
  const dice = SeededDice.from('own');
  let state = startCampaign(EXPEDITION_2, 'blind', 10);
  for (let step = 0; commandsIn(state).length > 0; step++) {
    const other = { ...state, seed: 'other', dice: SeededDice.from(`${step}`).state, pool: [] };
    const action = chooseAction(campaignBot, state, 'tactical', dice);
    expect(chooseAction(campaignBot, other, 'tactical', dice)).toEqual(action);
    state = play(state, formatAction(action)).state;
  }
  const story = describeChronicle(state, true).join('\n');
  for (const name of ['Kestrel', 'Ysolde', 'Tam', 'Brom', 'Wren'])
    expect(story).toMatch(new RegExp(`^${name} \\(.+\\): \\d+ kills?, dealt \\d`, 'm'));
  expect(/^The last fight: .+\nFelled: /ms.test(story)).toBe(state.phase === 'lost');
});
