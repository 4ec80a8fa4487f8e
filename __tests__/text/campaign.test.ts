import { EXPEDITION } from '../../source/content/expedition/edition-3';
import { TILE } from '../../source/dungeon/level';
import { describeRoom, wayOnwards } from '../../source/text/campaign/route';
import { roomMapOf, waysOn, wayTo } from '../../source/campaign/map/route';
import { fightTips } from '../../source/text/campaign/tips';
import { play, seeds, withHealth } from '../support/dungeon';
import { describe, expect, test } from '@jest/globals';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { playOut } from '../../source/analysis/bots/play';
import { forecastOf, namedThreats } from '../../source/campaign/fight/forecast';
import { placesOf } from '../../source/campaign/map/places';
import { Foe, Hero, withStatus } from '../../source/campaign/model/bodies';
import { bonusOf } from '../../source/campaign/model/relics';
import { lessonsOf, skillsOf } from '../../source/campaign/model/skills';
import { optionsOf } from '../../source/campaign/rewards/goods';
import { startCampaign } from '../../source/campaign/rules';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { sum } from '../../source/core/lists';
import { parseAction } from '../../source/dungeon/actions';
import { Identity } from '../../source/dungeon/combatant';
import { monstersOf } from '../../source/dungeon/state';
import { describeChronicle, rankCredits } from '../../source/text/campaign/chronicle';
import { confirmationOf } from '../../source/text/campaign/confirmations';
import { describeBriefly, describeNamed } from '../../source/text/campaign/effects';
import { explain } from '../../source/text/campaign/explain';
import { describeGoods, remarkOnLesson } from '../../source/text/campaign/goods';
import {
  describeCountdown,
  describeDanger,
  describeIntent,
  describePlan,
} from '../../source/text/campaign/intents';
import { previewSkill } from '../../source/text/campaign/preview';
import { campaignWords } from '../../source/text/campaign/words';
import { bout, setOut, visit } from '../support/expedition';
import { wholeGame } from '../support/whole-games';

test('every mastery says what is new in it, and not what stays', () => {
  const masteries = EXPEDITION_2.classes.flatMap(lessonsOf).filter(({ replaces }) => replaces);
  const state = setOut();
  for (const lesson of masteries) {
    const remark = remarkOnLesson(state, lesson);
    expect(remark).toMatch(/^New: \w/);
    expect(remark.includes('costs')).toBe(lesson.skill.cost !== lesson.replaces.cost);
  }
});

test('an intent names the member it falls on once its victim is dead', () => {
  const start = bout('fighter healer | rat rat');
  const [{ who: victim, name }, heir] = start.party.members;
  const monsters = start.fight.monsters.map((monster) =>
    monster.intending({ ...monster.intent, target: victim }),
  );
  const state = withHealth({ ...start, fight: { ...start.fight, monsters } }, name, 0);
  const plans = monstersOf(state).map((monster) => describePlan(state, forecastOf(state), monster).text);
  expect(plans.map((plan) => /: (\w+) -/.exec(plan)[1])).toEqual([name, heir.name]);
});

test('an intent says that a relic will kill its owner as the next round starts', () => {
  const planWith = (relics: string[]) => {
    const state = bout('fighter healer | ogre | Ogre=1, brace', { relics });
    return describePlan(state, forecastOf(state), monstersOf(state)[0]).text;
  };
  expect(planWith(['battering-ram'])).toMatch(/then dies$/);
  expect(planWith([])).not.toContain('dies');
});

test("the forecast of a fight's first round does not set its opening relics off again", () => {
  const state = bout('fighter healer | ogre | Ogre=1, brace', { relics: ['firebomb'] });
  expect(forecastOf(state).events.map(({ type }) => type)).not.toContain('fell');
});

test('a poisoned monster does not promise to heal by its blow', () => {
  const planAfter = (script: string) => {
    const state = bout(`rogue healer | wraith | ${script}`);
    return describePlan(state, forecastOf(state), monstersOf(state)[0]).text;
  };
  expect(planAfter('target 1')).toContain('heals as much');
  expect(planAfter('venom 1')).not.toContain('heals');
});

test('an event names the relic that it would take', () => {
  const bargain = EXPEDITION_2.scenes.flatMap(optionsOf).find(({ name }) => name === 'Sell him a relic');
  const state = { ...setOut(), relics: ['anvil', 'nettle'] };
  expect(describeGoods(state, bargain.id)).toContain('Lose your Nettle.');
});

test('a preview counts what the blow sets off, and calls a blow that does nothing blocked', () => {
  const attack = { verb: 'target', target: 1 };
  expect(previewSkill(bout('fighter | wisp rat | Wisp=1, Rat=1'), attack).text).toMatch(
    /^hit \d+ \+\d+: kills all/,
  );
  const start = bout('fighter | rat');
  const monsters = start.fight.monsters.map((monster) => withStatus(monster, 'block', 50));
  expect(previewSkill({ ...start, fight: { ...start.fight, monsters } }, attack).text).toBe(
    'blocked, focus +1',
  );
});

const plansIn = (state, command?: string) =>
  monstersOf(state).map(
    (monster) => describePlan(state, forecastOf(state, command && parseAction(command)), monster).text,
  );
const previewOf = (state, command: string) => previewSkill(state, parseAction(command)).text;
const withMonsters = (state, change) => ({
  ...state,
  fight: { ...state.fight, monsters: state.fight.monsters.map(change) },
});

test('a preview names whom it kills, if that is not its target', () => {
  const state = bout('healer mage | ogre rat | Rat=1, Ysolde=5', { relics: ['censer'] });
  expect(previewOf(state, 'mend 2')).toMatch(/^sets off \d+: kills Rat, heal \d+$/);
  expect(previewOf(state, 'target 2')).toBe('hit 5: a kill, focus +1');
});

test('a side effect that comes twice is added up', () => {
  const state = withMonsters(bout('fighter | wisp rat ogre | Wisp=1, Rat=1'), (monster) =>
    withStatus(monster, 'vengeance', monster.name === 'Ogre' ? 3 : 0),
  );
  expect(previewOf(state, 'target 1')).toMatch(/kills Wisp and Rat, feeds might 6/);
});

test('the forecast follows a guard, a weakening and a killing blow', () => {
  expect(plansIn(bout('fighter mage | goblin'))).toEqual(['Stab: Ysolde -5']);
  expect(plansIn(bout('fighter mage | goblin'), 'guard')).toEqual(['Stab: Brom blocks']);
  expect(plansIn(bout('mage fighter | goblin | Goblin=99'), 'chill 1')).toEqual(['Stab: Ysolde -3']);
  expect(plansIn(bout('fighter mage | goblin | Goblin=1'), 'target 1')).toEqual(['Stab: dies first']);
});

test('a round that the whole party will lose is announced', () => {
  const stunning = (state) =>
    withMonsters(state, (monster) =>
      monster.intending({ ...monster.intent, effects: [{ do: 'status', status: 'stun', amount: 1 }] }),
    );
  expect(plansIn(stunning(bout('fighter | goblin')))).toEqual(['Stab: Brom stun 1, then a free turn']);
  expect(plansIn(stunning(bout('fighter mage | goblin')))).toEqual(['Stab: Ysolde stun 1']);
});

test('a script is not told that a monster is stunned if it will revive and strike', () => {
  const state = withMonsters(bout('fighter | ghoul | Ghoul=1'), (monster) =>
    withStatus(withStatus(monster, 'stun', 1), 'poison', 5),
  );
  expect(describeIntent(state, forecastOf(state), monstersOf(state)[0])).toMatch(/: Brom -\d/);
});

test('plain mode says how a choice changes the forecast', () => {
  const choice = campaignWords.move(bout('fighter mage | goblin | Ysolde=0'), { verb: 'guard' });
  expect(choice).toMatchObject({
    effect: expect.stringMatching(/saves Ysolde$/),
    outlook: 'Then coming: Ysolde nothing.',
  });
});

test('monsters and members that share a name keep their own threats', () => {
  const renamed = (body, Kind) =>
    new Kind({ ...body.toJSON(), who: new Identity(body.who.side, body.who.id, body.kind, 'Twin') });
  const start = bout('fighter mage | goblin rat');
  const state = {
    ...withMonsters(start, (each) => renamed(each, Foe)),
    party: start.party.map((each) => renamed(each, Hero)),
  };
  const numbersIn = (each) => [
    ...plansIn(each).map((plan) => /-\d+/.exec(plan)[0]),
    ...each.party.members.map(({ who }) => describeDanger(forecastOf(each), who)),
  ];
  expect(numbersIn(state)).toEqual(numbersIn(start));
  expect(namedThreats(state).map(({ attacker, target }) => [attacker, target])).toEqual([
    ['Twin', 'Twin'],
    ['Twin', 'Twin'],
  ]);
});

test('doubled blows are announced beforehand', () => {
  const start = bout('fighter mage | ogre rat');
  const inRound = (round: number) => describeCountdown({ ...start, fight: { ...start.fight, round } });
  expect([2, 4, 5, 6].map(inRound)).toEqual([[], ['Restless in 2'], ['Restless in 1'], []]);
  expect(describeCountdown(bout('fighter mage | ogre'))).toEqual(['Last stand at 10 health']);
});

test('the chronicle counts every skill', () => {
  const state = bout('ranger | golem | focus=6, mark 1, focus=6, mark 1, focus=6, snipe 1', {
    learned: ['volley'],
  });
  expect(describeChronicle(state, true)[0]).toContain('Kestrel (Mark x2, Snipe x1, Volley x0)');
});

test.each([
  ['rogue | ogre | Ogre=99, venom 1, brace', [], /Venom x1: 14 damage/],
  ['ranger | golem | Golem=99, target 1', ['whetstone'], /Whetstone: added about 2 damage/],
  ['ranger | wisp ogre | Wisp=1, target 1', [], /Attack: 10 damage/],
])('the ending gives credit: %s', (scenario, relics, credit) => {
  expect(describeChronicle(bout(scenario, { relics })).join('\n')).toMatch(credit);
});

test('all the damage of a whole game is credited, and a save without credits keeps its sums', async () => {
  const { moments } = await wholeGame('expedition');
  const old = moments.at(-1).frame.state;
  expect(describeChronicle(old).join()).toContain('Relics, poison and the like');
  let state = { ...startCampaign(EXPEDITION_2, 'credit'), relics: ['miasma-jar', 'bramble'] };
  playOut(campaignBot, state, 'tactical', (before) => (state = before));
  const stats = Object.values(state.deeds);
  const credits = stats.flatMap(({ credits = {} }) => Object.values(credits));
  expect(sum(credits, ({ did }) => did.damage ?? 0)).toBe(sum(stats, ({ dealt }) => dealt));
  expect(rankCredits(state).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Bramble', "Tam's Venom"]),
  );
});

test('a move reads right with any name, since its forms share parts', () => {
  const move = {
    name: 'self: one foe, ',
    aim: 'self',
    effects: [{ do: 'summon', monster: 'self: Imp' }],
  } as const;
  expect(describeBriefly(EXPEDITION_2, move)).toBe('summon a self: Imp');
  expect(describeNamed(EXPEDITION_2, move)).toBe('self: one foe, : summon a self: Imp');
});

test('leaving out the edition changes no word', () => {
  const state = bout('fighter mage | ogre', { relics: ['censer'] });
  const without = { ...state, content: { ...state.content, edition: undefined } };
  expect(explain(without)).toEqual(explain(state));
});

test('a copy of a state with another difficulty or content has its own bonuses and skills', () => {
  const state = bout('fighter | ogre', { relics: ['grimoire'] });
  const attackIn = (each) => skillsOf(each, each.party.members[0])[0].effects[0].amount;
  const harder = {
    ...state,
    difficulty: 1,
    content: { ...state.content, ladder: [{ id: 'dull', name: 'Dull', bonus: 'attack', amount: -2 }] },
  };
  const copies = [state, harder, { ...harder, difficulty: 0 }, { ...harder, content: state.content }];
  expect(copies.map((each) => bonusOf(each, 'attack'))).toEqual([0, -2, 0, 0]);
  expect(copies.map(attackIn)).toEqual([5, 3, 5, 5]);
});

describe('a person is asked', () => {
  const textFor = (state, command: string) => confirmationOf(state, parseAction(command))?.text;
  const toShop = (state) => `go ${placesOf(state).findIndex(({ tile }) => tile === '$') + 1}`;

  test('before a flight, with its chance and its price', () => {
    expect(textFor(bout('fighter mage | goblin | Ysolde=0'), 'flee')).toMatch(
      /^It works 50% .* lose 2 turns .* killing Ysolde\./,
    );
  });

  test('before a round ends in a death that another choice would stop, and not otherwise', () => {
    const last = bout('mage fighter | goblin | Goblin=99, Ysolde=0, target 1');
    expect(textFor(last, 'brace')).toBe('Ysolde is about to die. Guard would prevent that.');
    expect(textFor(last, 'guard')).toBeUndefined();
    expect(textFor({ ...last, focus: 0 }, 'brace')).toBeUndefined();
    expect(textFor(bout('fighter mage | goblin | Ysolde=0'), 'brace')).toBeUndefined();
  });

  test('before a torch is spent on a shop with nothing to buy, and not otherwise', () => {
    const poor = setOut();
    const rich = { ...poor, party: poor.party.gaining(55) };
    const visited = visit(poor, '$', 'leave');
    expect(textFor(poor, toShop(poor))).toContain('costs a torch');
    expect(textFor(rich, toShop(rich))).toBeUndefined();
    expect(textFor(visited, toShop(visited))).toBeUndefined();
  });
});

test('no tip announces restlessness to a monster that strikes twice already', () => {
  const tipsAt = (health: number) => {
    const state = bout(`fighter mage | ogre | Ogre=${health}`);
    const late = { ...state, fight: { ...state.fight, round: 3 } };
    return fightTips(late, parseAction('target 1')).map(({ id }) => id);
  };
  expect(tipsAt(11)).toContain('restless');
  expect(tipsAt(10)).not.toContain('restless');
});

test('a room promises a lesson though its pupil has fallen, and the stairs name no dead boss', () => {
  const state = play(startCampaign(EXPEDITION, 'tour', 0), 'begin').state;
  const lair = state.lairs.find(({ pupil, isOpening }) => pupil && !isOpening);
  const orphaned = { ...state, lairs: [{ ...lair, pupil: 'bard' }] };
  expect(describeRoom(orphaned, { ...lair, tile: TILE.monster })).toMatch(/^Fight: .* Reward: a lesson\.$/);
  expect(describeRoom(state, { ...lair, tile: TILE.stairs })).toBe('Stairs.');
});

test('the map first marks a dead end only where no other place lies on the way to the boss', () => {
  const isDeadEnd = ({ goal }) => goal.doors.length === 1 && goal.tile !== TILE.boss;
  let passedOver = 0;
  for (const seed of seeds(8))
    playOut(campaignBot, startCampaign(EXPEDITION, seed), 'blunt', (state) => {
      if (state.phase !== 'explore' || !waysOn(state).some(isDeadEnd)) return;
      if (isDeadEnd(wayOnwards(state))) expect(wayTo(state, roomMapOf(state).exit).through).toEqual([]);
      else passedOver++;
    });
  expect(passedOver).toBeGreaterThan(0);
});

test('the same state says dodge to a person and charm to a pipe', () => {
  const state = bout('fighter | bat');
  const [told, piped] = [false, true].map((isPiped) => JSON.stringify(explain(state, isPiped)));
  expect([told, piped].map((text) => [...new Set(text.match(/dodge|charm/g))])).toEqual([
    ['dodge'],
    ['charm'],
  ]);
});

test('a blow on everyone that is blocked by all says so in the plural', () => {
  const start = bout('fighter mage | banshee | brace, brace');
  const state = { ...start, party: start.party.map((member) => withStatus(member, 'block', 99)) };
  expect(plansIn(state)).toEqual(['Wail: all block, weak 1']);
});

test('a mastery says what it replaces, and to a script as it was promised', () => {
  const mark = EXPEDITION_2.classes.flatMap(lessonsOf).find(({ skill }) => skill.name === 'Mark+');
  expect(remarkOnLesson(setOut(), mark)).toContain('exposed 2, instead of exposed 1.');
  expect(remarkOnLesson(setOut(), mark, true)).toContain('exposed 2; unmastered: exposed 1.');
});

test.each([
  ['rat', "about to reach death's door"],
  ['rat rat', 'about to die'],
])('the tip for a member at 1 health who faces %s says "%s"', (monsters, words) => {
  const state = withHealth(bout(`fighter | ${monsters}`), 'Brom', 1);
  expect(fightTips(state, parseAction('flee'))[0].text).toContain(words);
});
