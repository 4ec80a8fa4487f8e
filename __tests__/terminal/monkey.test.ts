import { expect, test } from '@jest/globals';
import { sitAtScreen } from '../../scripts/monkey/sitting';
import { allStarts } from '../../scripts/monkey/starts';

const starts = await allStarts();

// `npm run monkey` goes through all the starts, many times over.
test.each(['history', 'tournament', 'expedition, combat', 'draft, order a', 'league, midway'])(
  'random keys, clicks and resizes from %s crash nothing, and every save replays',
  async (name) => {
    const { screens } = await sitAtScreen(
      starts.find((start) => start.name === name),
      name,
      100,
    );
    expect(screens.size).toBeGreaterThan(0);
  },
);
