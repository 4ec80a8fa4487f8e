import { expect, test } from '@jest/globals';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import type { Squad } from '../../source/arena/species';
import { parseSquads } from '../../source/import/roster';
import { withBestiary } from '../../source/import/species-names';
import { csvOf } from '../../source/text/csv';
import { rosterSheet } from '../../source/text/roster';
import { rosterFile } from '../support/arena';

const OWN = 'type,attack,defense,armor,strength,abilities\n';

/** A file for each pupil. */
function read(sheets: Record<string, string>) {
  const warnings: string[] = [];
  const rosters = Object.entries(sheets).map(([pupil, text]) => rosterFile(text, `${pupil}.csv`, pupil));
  return { squads: parseSquads(rosters, STANDARD_SPECIES, (text) => warnings.push(text)), warnings };
}

const brief = (squads: readonly Squad[]) =>
  squads.map(
    ({ name, entries }) =>
      `${name}: ${entries.map(({ species }) => `${species.name} ${species.strength}`).join(', ')}`,
  );

test('two pupils each have their own Dragon, which a saved roster keeps apart', () => {
  const { squads, warnings } = read({
    Ada: `${OWN}dragon\nDragon,3d6+1,1d6,2,20,charm 10% + ward 5\nwisp`,
    Bob: 'Name;Attack;Defence;Armour;HP\nDragon;2d8;0;0;14\nMedusa;;;;',
  });
  expect(brief(squads)).toEqual(['Ada: Dragon 20, Dragon 20, Wisp 5', 'Bob: Dragon 14, Medusa 8']);
  expect(squads[0].entries[0].species.id).not.toBe(squads[1].entries[0].species.id);
  expect(warnings).toEqual([]);
  const saved = read({ all: csvOf(rosterSheet(squads, withBestiary(STANDARD_SPECIES))) });
  expect(saved.squads.map(({ entries }) => entries)).toEqual(squads.map(({ entries }) => entries));
});

test("a pupil's own Hydra is nobody else's, and the five keep their numbers", () => {
  const { squads, warnings } = read({ Ada: `${OWN}Hydra,1,1,1,99,\nVampire,1,1,1,99,`, Bob: 'type\nhydra' });
  expect(brief(squads)).toEqual(['Ada: Hydra 99, Vampire 18', 'Bob: Hydra 17']);
  expect(warnings).toEqual([
    expect.stringMatching(/line 2: .*usual Hydra/),
    expect.stringMatching(/line 3: the Vampire keeps/),
  ]);
});

test('the mistakes of all files come at once, each with its file and line', () => {
  const sheets = {
    Ada: `${OWN}Dragon,3d6,1d6,2,lots,\nDragon`,
    Bob: 'type\nvampire\ndragon',
    Cy: 'team,type\nada,medusa',
    Di: 'name,attack,defense\nImp,1,1',
    Ed: `team,${OWN}X,Imp,1,1,1,1,\nY,Imp,2,2,2,2,\nZ,Imp`,
  };
  const causes = [
    'Ada.csv, line 2: strength must be',
    'Bob.csv, line 3: unknown creature "dragon"',
    'Cy.csv, line 2: there already is a team called "ada", in Ada.csv, line 2',
    'Di.csv, line 1: the header has no "strength" column',
    'Ed.csv, line 4: several teams have a creature called "Imp"',
  ];
  expect(() => read(sheets)).toThrow(new RegExp(`^${causes.join('.*\\n')}.*$`));
});

test('a column that may have been meant for teams gets a warning', () => {
  const { warnings } = read({ Ada: 'club,type\nX,medusa\nY,medusa', Bob: 'type\nmedusa' });
  expect(warnings).toEqual([expect.stringContaining('column "club" is skipped: the file is one team')]);
});

test('the limits hold for all the files together', () => {
  const many = (rows: string) => ({ Ada: rows, Bob: rows.replaceAll('Imp', 'Elf'), Cy: rows });
  expect(() => read(many(`type\n${'wisp\n'.repeat(700)}`))).toThrow(
    'Cy.csv, line 602: past the limit of 2,000',
  );
  const imps = Array.from({ length: 129 }, (_, index) => `Imp ${index},1,1,1,1,`);
  expect(() => read(many(OWN + imps.join('\n')))).toThrow('Bob.csv, line 129: past the limit of 256');
});
