import { describe, expect, test } from '@jest/globals';
import { atScreen } from '../../scripts/monkey/at-screen';
import { inPlain } from '../../scripts/monkey/in-plain';
import { sit } from '../../scripts/monkey/sitting';
import { allStarts } from '../../scripts/monkey/starts';

const starts = await allStarts();

// `npm run monkey` goes through all the starts, many times over.
describe.each(['history', 'tournament', 'expedition, combat', 'draft, order a', 'league, midway'])(
  'from %s',
  (name) => {
    const start = starts.find((each) => each.name === name);

    test('random keys, clicks and resizes crash nothing, and every save replays', async () => {
      const { screens } = await sit(atScreen, start, name, 100);
      expect(screens.size).toBeGreaterThan(0);
    });

    test('random lines are all answered, and every save replays', async () => {
      await expect(sit(inPlain, start, name, 100)).resolves.toHaveProperty('saves');
    });
  },
);
