import { expect, test } from '@jest/globals';
import { lessonsOf } from '../../source/campaign/lessons';
import { foresee, threats } from '../../source/campaign/threats';
import { EXPEDITION } from '../../source/content/expedition/index';
import { monstersOf } from '../../source/dungeon/state';
import { remarkOnLesson } from '../../source/text/campaign/goods';
import { describePlan } from '../../source/text/campaign/plans';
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
  expect(plans.map((plan) => plan.endsWith(`then ${heir.name}`))).toEqual([false, true]);
});
