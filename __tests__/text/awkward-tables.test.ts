import { describe, expect, test } from '@jest/globals';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { Calculator } from '../../source/analysis/odds/calculator';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { InputError } from '../../source/core/input-error';
import { readCreatureFiles } from '../../source/import/creature-table';
import { parseRoster } from '../../source/import/roster';
import { teams } from '../support/arena';

/** What reading gave, with its warnings and its mistakes. */
function outcome(read) {
  const warnings: string[] = [];
  try {
    return { ...read((warning) => warnings.push(warning)), warnings, mistakes: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings, mistakes: error.causes };
  }
}

const creatures = (...lines: string[]) =>
  outcome((warn) => ({
    custom: readCreatureFiles(['c.csv'], () => Buffer.from(lines.join('\n')), warn).slice(5),
  }));
const rosterIn = (bytes: Buffer) =>
  outcome((warn) => {
    const { a, b } = parseRoster({ file: 'r.csv', read: () => bytes }, STANDARD_SPECIES, warn).teams;
    return { names: [...a, ...b].map(({ name }) => name) };
  });
const roster = (...lines: string[]) => rosterIn(Buffer.from(lines.join('\n')));
const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));
const STATS = 'type,attack,defense,armor,strength';

describe('quotes', () => {
  test.each(['"cost, gold"', '"cost,\ngold"', ' "the ""cost"", in gold" '])(
    'in the heading %j shift no column',
    (cost) => {
      expect(
        creatures(`type,attack,defense,${cost},armor,strength,speed`, 'Ogre,2d6,1d6,50,3,12,7'),
      ).toMatchObject({
        custom: [{ armor: 3, strength: 12 }],
        warnings: [],
      });
    },
  );

  test.each([
    ['"Bo, ""Fang"""', 'Bo, "Fang"'],
    ['"Smith, J" ', 'Smith, J'],
    ['  "Smith, J"\t', 'Smith, J'],
    ['"""Fang"" "', '"Fang"'],
    ['"Tiny" Tim', '"Tiny" Tim'],
    ['Tim "Tiny" Smith', 'Tim "Tiny" Smith'],
    ['6\'2"', '6\'2"'],
    ['"Two\r\nlines"', 'Two lines'],
    ['\x1b[31mRed', '\x1b[31mRed'],
  ])('in the name %j give %j', (cell, name) => {
    expect(roster('team,type,name', `A,vampire,${cell}`, 'B,medusa,"Next"')).toEqual({
      names: [name, 'Next'],
      warnings: [],
      mistakes: [],
    });
  });

  test.each(['"Tiny" Tim', '"Tim"', 'Tim'])('left open before %s are refused with their line', (last) => {
    const rows = ['A,vampire,"Big Joe', 'A,medusa,Gorgo', `A,barbarian,${last}`, 'B,medusa,X'];
    expect(roster('team,type,name', ...rows).mistakes).toEqual([
      'r.csv, line 2: a quote is opened and never closed',
    ]);
  });

  test('that happen to be closed rows later get a warning', () => {
    const { warnings } = roster('team,type,name', 'A,vampire,"Big Joe', 'A,medusa,6\'2"', 'B,medusa,X');
    expect(warnings).toEqual(saying('line 2: a quote runs on over "A,medusa,6\'2"'));
  });
});

describe('headings', () => {
  test('as a game master writes them give the right odds', () => {
    const { custom, warnings } = creatures(
      'Name,Attack,Defence,Armour,Strength,Special',
      'Basilisk,2d6,1d6,2,10,glare 10',
    );
    const lineups = teams('basilisk', 'barbarian', [...STANDARD_SPECIES, ...custom]);
    expect([new Calculator(lineups).odds(lineups, '').a.toFixed(4), warnings]).toEqual(['0.6196', []]);
  });

  test.each([
    ['HP,Powers', 'glare 10 + mob 2'],
    ['Hit points,Ability 1,Ability 2', 'glare 10,mob 2'],
    ['strength,ability,ability', 'glare 10,mob 2'],
    ['Strength,Abilities,Special', 'Glare (10),Mob: 2'],
  ])('%s are understood', (headings, cells) => {
    expect(creatures(`type,attack,defense,armor,${headings}`, `Eye,2d6,1d6,0,9,${cells}`)).toMatchObject({
      custom: [{ strength: 9, abilities: { glare: 10, mob: 2 } }],
      warnings: [],
    });
  });

  test('a name beside a type that repeats names the creatures', () => {
    const { custom, warnings } = creatures(`name,${STATS}`, 'Orc,humanoid,4,0,0,9', 'Elf,humanoid,4,0,0,9');
    expect([custom.map(({ id }) => id), warnings]).toEqual([['orc', 'elf'], []]);
  });

  test('a type that tells them apart names them, and the name gets a warning', () => {
    const { custom, warnings } = creatures(`name,${STATS}`, 'Bob,Troll,4,0,0,9', 'Al,Ogre,4,0,0,9');
    expect([custom.map(({ id }) => id), warnings]).toEqual([['troll', 'ogre'], saying('"name" is skipped')]);
  });
});

describe('what is skipped', () => {
  test.each([
    ['Notes', 'has glare 10', 'line 1: column "Notes" is skipped: it seems to hold abilities'],
    ['Charm', '25%', 'column "Charm" is skipped'],
    ['HP', '30', 'column "HP" is skipped: the strength is taken from column 5'],
    ['armor', '3', 'the armor is taken from column 4'],
    ['Attack bonus', '+3', 'a bonus belongs with its dice'],
    ['Special', 'Rage', 'line 2: skipped in "Special": rage must be a whole number'],
    ['Special', 'darkvision', 'line 2: skipped in "Special": unknown ability "darkvision"'],
    ['abilities', 'glare 20', "line 2: Ogre's glare 20 can never happen: its highest attack roll is 12"],
    ['abilities', 'mob 9', 'can never happen: it falls before'],
    ['abilities', 'charm 0%', 'charm 0% can never happen'],
  ])('in a creature file, %s with %s, loads with a warning', (heading, cell, warning) => {
    expect(creatures(`${STATS},${heading}`, `Ogre,2d6,1d6,0,9,${cell}`)).toMatchObject({
      custom: [{ id: 'ogre' }],
      warnings: saying(warning),
    });
  });

  test.each([
    ['team,type,count/A,vampire,3/B,medusa,1', 'a row is one fighter'],
    ['team,type,order/A,vampire,2/A,harry,1/B,medusa,1', 'order of their rows'],
    ['team,type,strength/A,vampire,30/B,medusa,8', 'those of its type'],
    ['team,type,name,/A,vampire,Vlad, the Impaler/B,medusa', 'column 4 is skipped: it has no heading'],
    ['A,harry/team,type/A,vampire/B,medusa', 'line 1: this row is skipped, as it is above the header'],
    ['team,type/A,vampire/,,A,harry/B,medusa', 'line 3: this row is skipped'],
  ])('in the roster %s gets a warning', (text, warning) => {
    expect(roster(...text.split('/'))).toMatchObject({ warnings: saying(warning), mistakes: [] });
  });

  test('gets none where it could change nothing', () => {
    expect(creatures(`${STATS},HP,Notes`, 'Ogre,2d6,1d6,0,9,9,a charm of its own').warnings).toEqual([]);
    const rows = ['1,A,vampire,1,1', '2,B,medusa,1,', '3,A,harry,2,1', '4,,,,'];
    expect(roster('#,team,type,order,count', ...rows).warnings).toEqual([]);
  });
});

describe('armor', () => {
  test('is 0 without its column, with a note, and monsterName names the creatures', () => {
    expect(creatures('monsterName,attack,defense,hitPoints,AC', 'Ogre,2d6,1d6,9,15')).toMatchObject({
      custom: [{ name: 'Ogre', armor: 0, strength: 9 }],
      warnings: saying(
        'column "AC" is skipped',
        'line 1: there is no "armor" column, so every creature has armor 0',
      ),
    });
  });

  test('is 0 in a cell that is blank or says none, with one note for them all', () => {
    const { custom, warnings } = creatures(
      STATS,
      'A,1,1,2,9',
      'B,1,1,,9',
      'C,1,1, ,9',
      'D,1,1,none,9',
      'E,1,1,-,9',
    );
    expect(custom.map(({ armor }) => armor)).toEqual([2, 0, 0, 0, 0]);
    expect(warnings).toEqual(['c.csv, line 3: no armor is given, so it is 0, here and in 3 more rows']);
  });
});

describe('several creature files', () => {
  const FILES = {
    a: ['Ogre,2d6,1d6,0,9,mob 2 + charm 5', 'Imp,1d4,1d4,0,3,'],
    b: ['Elf,1d8,1d8,0,6,', 'OGRE,1d6+1d6,1d6,0,9,charm 5 + mob 2', 'imp,1d4,1d4,0,30,'],
    bad: ['Elf,x,1,1,1,'],
    worse: ['Orc,1,y,1,1,'],
    hundred: Array.from({ length: 100 }, (_, index) => `C${index},1,1,1,1,`),
  };
  const read = (file) => Buffer.from([`${STATS},abilities`, ...FILES[file]].join('\n'));
  const load = (...files: string[]) =>
    outcome((warn) => ({
      custom: readCreatureFiles(files, read, warn)
        .slice(5)
        .map(({ id, strength }) => `${id} ${strength}`),
    }));

  test('add up, and the later holds, with a warning only where the numbers differ', () => {
    expect(load('a', 'b')).toMatchObject({
      custom: ['ogre 9', 'imp 30', 'elf 6'],
      warnings: ['b: its numbers for "imp" are used, not those in a'],
    });
    expect(load('b', 'a').custom).toContain('imp 3');
    expect(load('a', 'a')).toEqual(load('a'));
  });

  test('have their mistakes told together, and share the limit', () => {
    expect(load('bad', 'a', 'worse').mistakes).toEqual(
      saying('bad, line 2: attack', 'worse, line 2: defense'),
    );
    expect(load('hundred', 'a').mistakes).toEqual(
      saying('a: with the files before it, this is past the limit of 100'),
    );
  });
});

describe('an encoding that is not Unicode', () => {
  test.each([
    ['windows-1252', 'Zoë’s', 'Zoë’s', 1],
    ['windows-1252', 'Zoë’s', 'Zoë’s', 250_000],
    ['windows-1251', 'Иван', 'Èâàí', 1],
    ['windows-1250', 'Łukasz', '£ukasz', 1],
    ['gbk', '张伟', 'ÕÅÎ°', 1],
  ])('%s with %s is read as %s, with a warning', (encoding, name, read, breaks) => {
    const text = `team,type,name${'\n'.repeat(breaks)}A,vampire,${name}\nB,medusa,X`;
    expect(rosterIn(iconv.encode(text, encoding))).toMatchObject({
      names: [read, 'X'],
      warnings: saying(
        `line ${breaks + 1}: the file is not UTF-8, so Windows-1252 is assumed; if "${read}" is wrong, save the file as UTF-8`,
      ),
    });
  });
});

describe('mistakes', () => {
  test.each([
    ['team\ttype\tname/A\tvampire\t\tVlad', 'take out a tab'],
    ['team,type/A,vampire\tVlad', 'unknown creature "vampire<a tab>Vlad"'],
  ])('call a tab a tab in %j', (text, cause) => {
    expect(roster(...text.split('/')).mistakes).toEqual(saying(cause));
  });

  test.each(['\n', '\r\n', '\r'])(
    'are all told at once, each with its line, where lines end in %j',
    (end) => {
      const lines = [
        `${STATS},abilities`,
        'A,2x6,1d6,-1,9,',
        '',
        '"B',
        'b",1,1,1,1,fly 2',
        '"C,1,1,1,1',
        'a,1,1,1,1',
      ];
      expect(creatures(lines.join(end)).mistakes).toEqual(
        saying(
          'line 2: attack',
          'line 2: armor',
          'line 4: unknown ability',
          'line 6: a quote',
          'line 7: there already',
        ),
      );
    },
  );

  test('stop at the twentieth', () => {
    const { mistakes } = roster('team,type', ...Array(50).fill('A,dragon'));
    expect([mistakes.length, mistakes.at(-1)]).toEqual([21, 'r.csv: there are more mistakes than these 20']);
  });

  test('include a second header with its columns in other places', () => {
    const { mistakes } = roster('team,type,name,notes', 'A,harry,X,', 'team,type,notes,name', 'B,harry,,Y');
    expect(mistakes).toEqual(saying('line 3: this header differs'));
  });
});

test('a roster with awkward cells, as a CSV library writes it, reads back', () => {
  const cell = fc.string({
    unit: fc.constantFrom(...'"",,;;\t| \'#-=\\abé€’ß', '\n', '\r\n'),
    maxLength: 12,
  });
  const format = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    quoted_match: fc.constant(/[\r\n]/),
    eof: fc.boolean(),
  });
  const encoding = fc.constantFrom(
    ['utf-8', false],
    ['utf-8', true],
    ['windows-1252', false],
    ['utf-16le', true],
    ['utf-16be', true],
  );
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(cell, rows, order, format, encoding, (heading, cells, places, options, [code, addBOM]) => {
      const table = [
        ['team', 'type', 'name', `notes ${heading}`],
        ...cells.map(([name, note], row) => [row === 0 ? 'A' : 'B', 'medusa', `${name}.`, note]),
      ].map((row) => places.map((place) => row[place]));
      const { names, mistakes } = rosterIn(iconv.encode(stringify(table, options), code, { addBOM }));
      expect([names, mistakes]).toEqual([
        cells.map(([name]) => `${name}.`.trim().replace(/\s*\n\s*/g, ' ')),
        [],
      ]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
