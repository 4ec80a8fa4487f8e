import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { readCreatureFiles } from '../../source/import/creature-table';
import { parseRoster, parseSquads } from '../../source/import/roster';
import { parseTeamList } from '../../source/import/teams';
import { rosterFile, withCustom } from '../support/arena';

const brief = (entries) => entries.map(({ name, species }) => `${species.id}:${name}`);
const noWarning = (warning) => expect(warning).toBeUndefined();
const roster = (content) =>
  Object.values(parseRoster(rosterFile(content, 'teams.csv'), STANDARD_SPECIES, noWarning).teams).map(brief);
const CLEAN = 'team,type,name\nA,Vampire,Zoë’s\nA,Blue Men,\nB,Harry Potter,Larry\n';

describe('a team list', () => {
  const list = (text) => brief(parseTeamList(text, STANDARD_SPECIES));

  test('takes counts, names and loose spellings, and numbers blank names', () => {
    expect(list('HARRY:Larry: the 2nd, 2x blue man,Blue_Men:Bob,harrypotter,')).toEqual([
      'harry-potter:Larry: the 2nd',
      'blue-men:Blue Men No.1',
      'blue-men:Blue Men No.2',
      'blue-men:Bob',
      'harry-potter:Harry Potter No.1',
    ]);
  });

  test.each([
    ['2 trolls', 'troll'],
    ['troll x2', 'troll'],
    ['Troll × 2', 'troll'],
    ['2 x trolls', 'troll'],
    ['2 xorns', 'xorn'],
    ['2 liches', 'lich'],
    ['2 harpies', 'harpy'],
    ['2 wolves', 'wolf'],
    ['2 blue men', 'blue-men'],
  ])('takes "%s" for two', (text, id) => {
    const species = withCustom(
      ...['Troll', 'Xorn', 'Lich', 'Harpy', 'Wolf'].map((name) => `${name},1,1,1,1,`),
    );
    expect(parseTeamList(text, species).map((entry) => entry.species.id)).toEqual([id, id]);
  });

  test('does not take a count out of the name of a creature', () => {
    expect(
      parseTeamList('7 Dwarves,Unit X2', withCustom('7 Dwarves,1,1,1,1,', 'Unit X2,1,1,1,1,')),
    ).toHaveLength(2);
  });

  test.each([
    ['2 vampyres', 'did you mean "vampire"?'],
    ['vampyre', 'did you mean "vampire"?'],
    ['dragon', 'try vampire, barbarian'],
    ['', 'no fighters'],
    ['0x medusa', 'from 1 to 1,000'],
    ['99999999999x medusa', 'from 1 to 1,000'],
    ['1000x medusa,harry', 'limit of 1,000 fighters'],
    [`medusa:${'x'.repeat(101)}`, 'limit of 100 characters'],
  ])('refuses %s', (text, cause) => expect(() => list(text)).toThrow(cause));
});

describe('a roster', () => {
  test.each(
    Object.entries({
      'nothing unusual': CLEAN,
      'a byte order mark': `\ufeff${CLEAN}`,
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16 without a mark': Buffer.from(CLEAN, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'a DOS end mark': `${CLEAN.trimEnd()}\x1a`,
      'a title that starts like a picture file': `BM league\n${CLEAN}`,
      'a title with an open quote': `"Teams\n${CLEAN.replace('Larry', '"Larry"')}`,
      'a line break in a heading': CLEAN.replace('name', '"fighter\r\nname"'),
      'a Markdown table': CLEAN.replace('\n', '\n---,---,---\n')
        .replace(/^(.+)$/gm, '| $1 |')
        .replaceAll(',', ' | '),
      '100,000 empty rows of all widths': CLEAN + '\n,\n \n,,,,\n'.repeat(25_000),
      semicolons: `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      tabs: CLEAN.replaceAll(',', '\t'),
      'Windows line ends': CLEAN.replaceAll('\n', '\r\n'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'a title': `My "best" team, by type\n\n${CLEAN}`,
      'empty rows': CLEAN.replaceAll('\n', '\n,,\n\n'),
      'other letter case': CLEAN.replace('team,type,name', 'TEAM,Type,Name').replace(
        'A,Vampire',
        'a,VAMPIRE',
      ),
      'extra columns': CLEAN.replace(/^(.+)$/gm, 'no,$1,notes'),
      'Team A for A': CLEAN.replace(/^([AB]),/gm, 'Team $1,'),
      'quotes and spaces': CLEAN.replace(/([^,\n]+)/g, ' "$1"'),
      'columns in another order': CLEAN.replace(/^(.*),(.*),(.*)$/gm, '$3,$1,$2'),
      'a repeated header': CLEAN.replace('B,', 'team,type,name\nB,'),
    }),
  )('with %s gives the same teams', (_what, content) => {
    expect(roster(content)).toEqual([['vampire:Zoë’s', 'blue-men:Blue Men No.1'], ['harry-potter:Larry']]);
  });

  test.each([
    ['title\nteam,type\n\nA,vampyre', 'teams.csv, line 4: unknown creature "vampyre"'],
    ['team,type,name\nA,medusa,"two\nlines"\nB,medusa\nC,medusa', 'line 5: "C" is a third team'],
    ['team,type\nA,medusa\n,medusa', 'line 3: the team is missing'],
    ['team,type\nOwls,medusa\nowls,medusa', '"Owls" is the only team'],
    ['team,name\nA,Vlad', 'line 1: the header has no "type" column'],
    ['team,type,name\nA,medusa,"Open\nB,medusa,x', 'line 2: a quote is opened'],
    ['team,type,name\nA,vampire,Vlad, the Impaler', 'line 2: more cells than the header'],
    ['team,type\nA,medusa', 'Team B has no fighters'],
    [`team,type\n${'A,medusa\n'.repeat(1001)}`, 'line 1002: a team is past the limit'],
    ['', 'the file is empty'],
    ['team,type\nA,med\0usa', 'not a text file'],
    ['PK\x03\x04', 'save the sheet as CSV'],
  ])('refuses mistake %#', (content, cause) => expect(() => roster(content)).toThrow(cause));
});

describe('a creature file', () => {
  test('gives any mix of abilities', () => {
    expect(withCustom('Rat Swarm,3D4,d4,0.0,1.6E+01,Mob 4 + charm 25 % + glare 12; revive 3').at(-1)).toEqual(
      {
        id: 'rat-swarm',
        name: 'Rat Swarm',
        attack: { dice: [{ count: 3, sides: 4 }], bonus: 0 },
        defense: { dice: [{ count: 1, sides: 4 }], bonus: 0 },
        armor: 0,
        strength: 16,
        abilities: { mob: 4, charm: 25, glare: 12, revive: 3 },
      },
    );
  });

  test.each([
    ['X,21d6,1d6,0,5,', 'up to 20d100'],
    ['X,1d6,1d101,0,5,', 'up to 20d100'],
    ['X,1d6,1d6,201,5,', 'armor must be a whole number from 0 to 200'],
    ['X,1d6,1d6,0,0,', 'strength must be'],
    ['X,1d6,1d6,0,2.5,', 'strength must be'],
    ['X,1d6,1d6,0,5,revive 201', 'revive must be'],
    ['X,1d6,1d6,0,5,fly 3', 'unknown ability "fly 3"'],
    ['X,1d6,1d6,0,5,mob 2 + mob 3', 'given twice'],
    ['Blue_men,1d6,1d6,0,5,', 'already is a creature'],
    [
      Array.from({ length: 101 }, (_, index) => `C${index},1d6,1d6,0,5,`).join('\n'),
      'limit of 100 creatures',
    ],
  ])('refuses mistake %#', (row, cause) => expect(() => withCustom(row)).toThrow(cause));
});

test('every shipped example loads', () => {
  const read = (name) => readFileSync(`assets/examples/${name}`);
  const species = readCreatureFiles(['creatures.csv'], read, noWarning);
  const rosters = readdirSync('assets/examples').filter(
    (name) => name.endsWith('.csv') && name !== 'creatures.csv',
  );
  expect(
    rosters.map((name) => parseSquads([rosterFile(read(name), name)], species, noWarning)[0].entries.length),
  ).toEqual([8, 3, 4, 4]);
});
