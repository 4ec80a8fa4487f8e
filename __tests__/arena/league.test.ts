import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { withResults } from '../../source/analysis/odds/forecast';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { scheduleFor } from '../../source/arena/league';
import type { Verdict } from '../../source/arena/tournament';
import { league } from '../../source/games/league/game';
import { parseRoster, parseSquads } from '../../source/import/roster';
import { parseTeamList, teamKey } from '../../source/import/teams';
import { csvOf } from '../../source/text/csv';
import { handout, resultsSheet } from '../../source/text/league/handout';
import { describeLuck, describeWinner, leagueTable } from '../../source/text/league/table';
import { rosterSheet } from '../../source/text/roster';
import { rosterFile } from '../support/arena';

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
  const ended = season('WX', 'W>X 1');
  expect(describeLuck(ended, leagueTable(ended))).toEqual([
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
    rosterFile(`team,type\n${first},vampire\n${second},medusa`),
    STANDARD_SPECIES,
    noWarning,
  );
  expect([matchup.names, matchup.teams.a[0].species.id]).toEqual([names, typeOfA]);
});

test('a team that may be a slip for another gets a warning', () => {
  const warnings = [];
  const rows = ['Owls', 'OWLS', 'Owls.', 'Club 1', 'Club 2', 'Owl'].map((team) => `${team},medusa`);
  const squads = parseSquads([rosterFile(['team,type', ...rows].join('\n'))], STANDARD_SPECIES, (text) =>
    warnings.push(text),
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
        const csv = csvOf(rosterSheet(squads, STANDARD_SPECIES));
        expect(
          parse(csv)
            .flat()
            .filter((cell: string) => /^[-=+@＝]/.test(cell)),
        ).toEqual([]);
        expect(parseSquads([rosterFile(`\ufeff${csv}`)], STANDARD_SPECIES, noWarning)).toMatchObject(squads);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

/** Eight teams whose table is in the order of entry, and then these winners of playoffs. */
function afterPlayoffs(playoff: number, ...winners: Verdict[]) {
  const squads = [...'STUVWXYZ'].map((name) => squad(name, 'medusa'));
  const odds = scheduleFor(8).map(() => ({ a: 0.75, b: 0.25, draw: 0, exact: true as const }));
  const results = [...odds.map((): Verdict => 'a'), ...winners].map((winner) => ({
    winner,
    left: { a: Number(winner === 'a'), b: Number(winner === 'b') },
  }));
  return withResults(league.start({ seed: '', squads, odds, playoff }).frame.state, results);
}

test('in the playoffs the first meets the last, and a draw goes to the higher in the table', () => {
  const ended = afterPlayoffs(8, 'b', 'a', 'draw', 'a', 'b', 'a', 'b');
  expect(handout(ended).find(({ title }) => title === 'Playoffs').rows).toEqual([
    ['Quarter-final', 'S', '0-1', 'Z', 'Z'],
    ['Quarter-final', 'V', '1-0', 'W', 'V'],
    ['Quarter-final', 'T', '0-0', 'Y', 'T, by rank'],
    ['Quarter-final', 'U', '1-0', 'X', 'U'],
    ['Semi-final', 'V', '0-1', 'Z', 'Z'],
    ['Semi-final', 'T', '1-0', 'U', 'T'],
    ['Final', 'T', '0-1', 'Z', 'Z'],
  ]);
  expect(league.end({ state: ended, actions: [] }).winner).toBe('Z');
  expect(leagueTable(ended)).toEqual(leagueTable(afterPlayoffs(8)));
});

test('a league that is wound back knows no more of the playoffs than it did then', () => {
  const ended = afterPlayoffs(4, 'b', 'a', 'a');
  expect(withResults(ended, ended.results.slice(0, -2))).toEqual(afterPlayoffs(4, 'b'));
  expect(withResults(ended, ended.results.slice(0, 27)).fixtures).toHaveLength(28);
});

test("the handout and the CSV have each team's own matches", () => {
  const ended = afterPlayoffs(2, 'draw');
  const tables = handout(ended);
  expect(tables.map(({ title }) => title).slice(0, 4)).toEqual([
    'Ranking',
    'Every match',
    'Playoffs',
    'S, rank 1',
  ]);
  expect(tables.map(({ rows }) => rows.length)).toEqual([8, 28, 1, 8, 8, 7, 7, 7, 7, 7, 7]);
  expect(tables[4].rows.at(-1)).toEqual(['Final', 'S', 'lost by rank', '25%']);
  const [first, , third] = parse(csvOf(resultsSheet(ended)), { columns: true });
  expect(first).toMatchObject({ rank: '1', 'day 1': 'won 1-0 against Z', final: 'won by rank against T' });
  expect(third).toMatchObject({ team: 'U', final: '' });
});

test('the handout names the champion, or says that there is none yet', () => {
  const verdicts = [afterPlayoffs(2), afterPlayoffs(2, 'b')].map((each) => handout(each)[0].notes[0]);
  expect(verdicts).toEqual(['Unfinished, after 28 of 29 matches.', 'The champion is T.']);
});
