import { expect, test } from '@jest/globals';
import { matchLines } from '../../source/ui/graphics/league-table';
import type { Span } from '../../source/ui/graphics/line';
import { wholeGame } from '../support/whole-games';

test.each([24, 40, 80])('in %d columns, every match has both its names in full', async (width) => {
  const season = (await wholeGame('league')).moments.at(-1).frame.state;
  const rows = matchLines(season, { width, height: 40 }, () => {}).map((line) =>
    (line as Span[]).map(({ text }) => text).join(''),
  );
  expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(width);
  for (const { name } of season.squads)
    expect(rows.filter((row) => row.includes(name))).toHaveLength(season.squads.length - 1);
});
