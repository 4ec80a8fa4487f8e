import { expect, test } from '@jest/globals';
import { foresee, threats } from '../../source/campaign/fight/forecast';
import { withStatus } from '../../source/campaign/model/bodies';
import { lessonsOf } from '../../source/campaign/model/skills';
import { optionsOf } from '../../source/campaign/rewards/goods';
import { EXPEDITION } from '../../source/content/expedition/index';
import { monstersOf } from '../../source/dungeon/state';
import { previewSkill } from '../../source/text/campaign/choices';
import { describeGoods, remarkOnLesson } from '../../source/text/campaign/goods';
import { describePlan, foreseeRound } from '../../source/text/campaign/intents';
import { withHealth } from '../support/dungeon';
import { bout, setOut } from '../support/expedition';

test('every mastery says what is new in it, and not what stays', () => {
  const masteries = EXPEDITION.classes.flatMap(lessonsOf).filter(({ replaces }) => replaces);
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
  const frame = { state, actions: [], threats: threats(state) };
  const plans = monstersOf(state).map((monster) => describePlan(frame, monster, foresee(state)).text);
  expect(plans.map((plan) => /: (\w+) -/.exec(plan)[1])).toEqual([name, heir.name]);
});

test('an intent says that a relic will kill its owner as the next round starts', () => {
  const planWith = (relics: string[]) => {
    const state = bout('fighter healer | ogre | Ogre=1, brace', { relics });
    const frame = { state, actions: [], threats: threats(state) };
    return describePlan(frame, monstersOf(state)[0], foreseeRound(state)).text;
  };
  expect(planWith(['battering-ram'])).toMatch(/then dies$/);
  expect(planWith([])).not.toContain('dies');
});

test("the forecast of a fight's first round does not set its opening relics off again", () => {
  const state = bout('fighter healer | ogre | Ogre=1, brace', { relics: ['firebomb'] });
  expect(foreseeRound(state).map(({ type }) => type)).not.toContain('fell');
});

test('a poisoned monster does not promise to heal by its blow', () => {
  const planAfter = (script: string) => {
    const state = bout(`rogue healer | wraith | ${script}`);
    const frame = { state, actions: [], threats: threats(state) };
    return describePlan(frame, monstersOf(state)[0], foreseeRound(state)).text;
  };
  expect(planAfter('target 1')).toContain('heals as much');
  expect(planAfter('venom 1')).not.toContain('heals');
});

test('an event names the relic that it would take', () => {
  const bargain = EXPEDITION.scenes.flatMap(optionsOf).find(({ name }) => name === 'Sell him a relic');
  const state = { ...setOut(), relics: ['anvil', 'nettle'] };
  expect(describeGoods(state, bargain.id)).toContain('Lose your Nettle.');
});

test('a preview counts what the blow sets off, and calls a blow that does nothing blocked', () => {
  const attack = { verb: 'target', target: 1 };
  expect(previewSkill(bout('fighter | wisp rat | Wisp=1, Rat=1'), attack).text).toMatch(
    /^hit \d+ \+\d+: 2 kills/,
  );
  const start = bout('fighter | rat');
  const monsters = start.fight.monsters.map((monster) => withStatus(monster, 'block', 50));
  expect(previewSkill({ ...start, fight: { ...start.fight, monsters } }, attack).text).toBe(
    'blocked, focus +1',
  );
});
