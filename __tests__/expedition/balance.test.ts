import { expect, test } from '@jest/globals';
import { strongest, withOneMore } from '../../scripts/balance/builds';
import { gainsOf } from '../../scripts/balance/gains';
import { onBosses, play } from '../../scripts/balance/trial';
import { verdictOnRelic, verdictOnSkill } from '../../scripts/balance/verdicts';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { SeededDice } from '../../source/core/dice';
import { sum, times } from '../../source/core/lists';

test('a gift is credited with its own gain, even one that mostly comes with a better', () => {
  const dice = SeededDice.from('gains');
  const samples = times(2000, () => {
    const strong = dice.chance(30);
    const given = [...(strong ? ['strong'] : []), ...(dice.chance(strong ? 70 : 10) ? ['idle'] : [])];
    return { given, result: 2 * Number(strong) + dice.fraction() };
  });
  const gains = gainsOf(samples);
  expect(gains.get('strong').gain).toBeCloseTo(2, 1);
  expect(gains.get('idle').gain).toBeCloseTo(0, 1);
  expect(gains.get('strong').margin).toBeCloseTo(0.028, 2);
});

test('what is too weak, too strong or never passed over is flagged', () => {
  const relics = [verdictOnRelic(0.2, 0.3), verdictOnRelic(1, 0.3), verdictOnRelic(2.6, 0.3)];
  expect([...relics, verdictOnRelic(1, 0.98)]).toEqual(['useless', '', 'always right', 'always right']);
  const skills = [0.02, NaN, 0.3, 0.8].map((used) => verdictOnSkill(0, used, 0.3));
  expect(skills).toEqual(['useless', 'useless', '', 'always right']);
  expect(verdictOnSkill(0, 0.3, 0.8)).toBe('always right');
});

test('a gifted game tells what it was given, and counts each turn as the use of one skill', () => {
  const trial = { seed: 'gifts', policy: 'tactical', difficulty: 10, start: 'gifted' } as const;
  const { given, fights, chances } = play(EXPEDITION_2, trial);
  const relics = EXPEDITION_2.relics.filter(({ id }) => given.includes(id));
  expect(relics.length).toBeGreaterThan(0);
  const uses = Object.entries(chances)
    .filter(
      ([name]) => !EXPEDITION_2.relics.some((relic) => relic.name === name) && !name.endsWith(onBosses('')),
    )
    .reduce((total, [, [, chosen]]) => total + chosen, 0);
  expect(uses).toBe(fights.flatMap(({ verbs }) => verbs).length);
});

test('the search finds a pair whose relics are worth nothing apart, among better relics and much luck', async () => {
  const ids = times(40, (index) => `relic-${index}`);
  const dice = SeededDice.from('search');
  const run = async ({ relics }, scale) => {
    const apart = sum(relics, (id) => ids.indexOf(id)) / 80;
    const together = relics.join() === 'relic-0,relic-1' ? 2.5 : 0;
    return times(1000 * scale, () => ({
      level: Math.floor(1 + apart + together + 2 * dice.fraction()),
      fights: [],
    }));
  };
  const pairs = withOneMore(
    ids.map((id) => [id]),
    ids,
  );
  expect([pairs.length, (await strongest(pairs, {}, run))[0]]).toEqual([780, ['relic-0', 'relic-1']]);
});
