import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { scheduleFor } from '../../source/arena/league';
import { parseRoster, parseSquads, rosterSheet } from '../../source/import/roster';
import { parseTeamList, teamKey } from '../../source/import/teams';
import { csvOf } from '../../source/text/csv';
import { describeLuck, describeWinner, leagueTable } from '../../source/text/league/table';

const noWarning = () => undefined;
const squad = (name: string, list: string) => ({
  name,
  entries: parseTeamList(list, STANDARD_SPECIES),
});

/** From results such as `W>X 2`, a win with two fighters left, and `W=X`. All matches are given even odds. */
function season(names: string, ...played: string[]) {
  const matches = played.map((text) => ({ a: names.indexOf(text[0]), b: names.indexOf(text[2]), text }));
  return {
    seed: '',
    squads: [...names].map((name) => squad(name, 'medusa')),
    fixtures: matches.map(({ a, b }) => ({ day: 1, a, b })),
    odds: matches.map(() => ({ a: 0.25, b: 0.5, draw: 0.25, exact: true as const })),
    results: matches.map(({ text }) =>
      text[1] === '='
        ? { winner: 'draw' as const, left: { a: 0, b: 0 } }
        : { winner: 'a' as const, left: { a: Number(text[4]), b: 0 } },
    ),
  };
}

test('each team meets each other once, and no team twice in a day', () => {
  for (let teams = 2; teams <= 32; teams++) {
    const fixtures = scheduleFor(teams);
    expect(fixtures.every(({ a, b }) => a < b && b < teams)).toBe(true);
    expect(fixtures).toHaveLength((teams * (teams - 1)) / 2);
    expect(new Set(fixtures.map(({ a, b }) => `${a} ${b}`)).size).toBe(fixtures.length);
    expect(new Set(fixtures.flatMap(({ day, a, b }) => [`${day} ${a}`, `${day} ${b}`])).size).toBe(
      2 * fixtures.length,
    );
  }
});

test.each([
  [['Y>W 1', 'W=X', 'X=Y'], 'YXW', 'Y won the league with 3 points.'],
  [['X>W 1', 'W>Y 5', 'W>Z 5', 'X>Y 1', 'Z>X 1', 'Y>Z 1'], 'XWYZ', 'ahead of W by the matches between'],
  [['W>X 1', 'X>Y 3', 'Y>W 1'], 'XWY', 'ahead of W by fighters left'],
  [['X>W 1', 'Y>X 1', 'W>Y 1'], 'WXY', 'ahead of X only by the order of entry'],
])('%j gives the order %s', (played, order, reason) => {
  const table = leagueTable(season([...order].sort().join(''), ...played));
  expect(table.map(({ name }) => name).join('')).toBe(order);
  expect(describeWinner(table)).toContain(reason);
});

test('the end says who beat their odds', () => {
  const league = season('WX', 'W>X 1');
  expect(describeLuck(league, leagueTable(league))).toEqual([
    'Beat their odds most: W, with 2 points for 0.8 expected.',
    'Fell furthest short: X, with 0 points for 1.3 expected.',
    'Biggest upset: W beat X, from a chance of 25%.',
  ]);
});

test.each([
  ['Reds', 'Owls', { a: 'Reds', b: 'Owls' }, 'vampire'],
  ['B', 'Owls', { a: 'B', b: 'Owls' }, 'vampire'],
  ['b', 'Team A', undefined, 'medusa'],
])('of %s and %s, the first is Team A unless they are A and B', (first, second, names, typeOfA) => {
  const matchup = parseRoster(
    'r.csv',
    Buffer.from(`team,type\n${first},vampire\n${second},medusa`),
    STANDARD_SPECIES,
    noWarning,
  );
  expect([matchup.names, matchup.teams.a[0].species.id]).toEqual([names, typeOfA]);
});

test('a team that may be a slip for another gets a warning', () => {
  const warnings = [];
  const rows = ['Owls', 'OWLS', 'Owls.', 'Club 1', 'Club 2', 'Owl'].map((team) => `${team},medusa`);
  const squads = parseSquads(
    'r.csv',
    Buffer.from(['team,type', ...rows].join('\n')),
    STANDARD_SPECIES,
    (text) => warnings.push(text),
  );
  expect(squads.map(({ entries }) => entries.length)).toEqual([2, 1, 1, 1, 1]);
  expect(warnings).toEqual([
    'r.csv, line 4: "Owls." is taken for another team than "Owls"',
    'r.csv, line 7: "Owl" is taken for another team than "Owls"',
  ]);
});

test('a saved roster holds no formula, and reads back as the same teams', () => {
  const odd = fc
    .array(fc.constantFrom(...'=+-@＝\'",;|#\t \\x1é勇\u2060\x1b\x1a'), { minLength: 1, maxLength: 6 })
    .map((letters) => letters.join('').trim())
    .filter(Boolean);
  const entry = fc.record({ name: odd, species: fc.constantFrom(...STANDARD_SPECIES) });
  const any = fc.record({ name: odd, entries: fc.array(entry, { minLength: 1, maxLength: 3 }) });
  fc.assert(
    fc.property(
      fc.uniqueArray(any, { minLength: 2, maxLength: 4, selector: ({ name }) => teamKey(name) }),
      (squads) => {
        const csv = csvOf(rosterSheet(squads));
        expect(
          parse(csv)
            .flat()
            .filter((cell: string) => /^[-=+@＝]/.test(cell)),
        ).toEqual([]);
        expect(parseSquads('r.csv', Buffer.from(`\ufeff${csv}`), STANDARD_SPECIES, noWarning)).toEqual(
          squads,
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
