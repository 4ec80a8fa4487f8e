// The rows of one roster, as fighters. A row may carry a creature's columns, and so define its type.

import { STANDARD_SPECIES } from '../arena/creature';
import { type Fighter, numbersKey, type Species } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { unshielded } from '../text/roster';
import { quoted } from '../text/words';
import {
  CREATURE_HEADINGS,
  type CreatureColumn,
  creatureColumnsIn,
  creatureOn,
  doubtOfCreatureColumn,
  isBlank,
  noteMissingArmor,
  REQUIRED_NUMBERS,
} from './creature-table';
import type { ReadPng } from './picture';
import type { CsvRow } from './records';
import { parseSpecies, speciesAmong, speciesCalled } from './species-names';
import { cellIn, type ColumnWarning, CsvTable, type TableFormat, warnOfSkippedColumns } from './table';
import { teamKey } from './teams';
import { numberIn, parseName, simplified } from './values';

type Name = 'team' | 'type' | 'name' | CreatureColumn;
export type RosterTable = CsvTable<Name>;

const HEADINGS = {
  team: ['team', 'side', 'teamname'],
  type: ['type', 'creature', 'creaturetype', 'kind', 'fightertype', 'species', 'monster', 'monstertype'],
  name: ['name', 'fightername', 'fighter', 'creaturename', 'monstername'],
};
const NO_CREATURES = { attack: [], defense: [], armor: [], strength: [], abilities: [], picture: [] };

export function rosterTable(
  file: string,
  bytes: Buffer,
  available: readonly Species[],
  needsTeamColumn: boolean,
): RosterTable {
  const layout = (required: readonly Name[]): TableFormat<Name> => ({
    headings: { ...HEADINGS, ...(required.includes('attack') ? CREATURE_HEADINGS : NO_CREATURES) },
    required,
    noun: 'fighters',
    mostRows: LIMITS.leagueFighters,
    isEntry: (cell) => speciesCalled(cell('type'), available) !== undefined || /\d/.test(cell('attack')),
  });
  const forms: Name[][] = [['type', ...REQUIRED_NUMBERS], ['name', ...REQUIRED_NUMBERS], ['type']];
  const withTeams = forms.map((form) => layout(['team', ...form]));
  return new CsvTable(file, bytes, needsTeamColumn ? withTeams : [...withTeams, ...forms.map(layout)]);
}

export interface RosterRow {
  readonly line: number;
  /** As it was written. */
  readonly team: string;
  /** Missing where the row has a mistake, which is among the table's findings. */
  readonly fighter?: Fighter;
}

/** `admit` makes a creature that a row defines one of the league's, with an id that no other has. */
export function rosterRows(
  table: RosterTable,
  available: readonly Species[],
  admit: (species: Species) => Species,
  readPng?: ReadPng,
): RosterRow[] {
  const { header, rows, findings } = table;
  const text = (row: CsvRow, name: Name): string => unshielded(table.cell(row, name));
  const teamOf = (row: CsvRow): string => teamKey(text(row, 'team'));
  const creatureColumns = creatureColumnsIn(table);
  const defining = rows.filter((row) => creatureColumns.some((column) => !isBlank(cellIn(row, column))));
  // A table that was made for creatures may have only their names.
  const isNamedOnly = (row: CsvRow): boolean =>
    text(row, 'type') === '' && (defining.includes(row) || header.candidates.type.length === 0);
  const typeOf = (row: CsvRow): string => text(row, isNamedOnly(row) ? 'name' : 'type');

  const defined = new Map<CsvRow, Species | undefined>();
  const define = (row: CsvRow): Species | undefined => {
    const name = parseName(typeOf(row).replace(/\s+/g, ' '));
    if (simplified(name) === '') throw new InputError('the creature type is missing');
    const standard = speciesAmong(name, STANDARD_SPECIES);
    if (standard) {
      findings.warn(
        row.line,
        `the ${standard.name} keeps its usual numbers; to use these, give it another type`,
      );
      return standard;
    }
    const species = creatureOn(row, table, name, readPng);
    if (!species) return undefined;
    const known = speciesCalled(name, available);
    if (known && numbersKey(known) === numbersKey(species) && !species.picture) return known;
    if (known) findings.warn(row.line, `this row's numbers are used, not the usual ${known.name}'s`);
    const twin = [...defined].find(([other, each]) => each?.name === name && teamOf(other) === teamOf(row));
    if (twin?.[1] && numbersKey(twin[1]) !== numbersKey(species))
      findings.warn(row.line, `this ${quoted(name)} has other numbers than that on line ${twin[0].line}`);
    return admit(species);
  };
  for (const row of defining)
    defined.set(
      row,
      findings.attempt(row.line, () => define(row)),
    );

  /** A row without numbers means its own team's creature of that name, or else one that everybody has. */
  const lookUp = (row: CsvRow): Species | undefined => {
    const type = typeOf(row);
    const namesakes = defining.filter((other) => simplified(typeOf(other)) === simplified(type));
    const own = namesakes.find((other) => teamOf(other) === teamOf(row));
    if (own) return defined.get(own);
    const borrowed = new Set(namesakes.map((other) => defined.get(other)));
    if (borrowed.size === 0 || speciesCalled(type, available)) return parseSpecies(type, available);
    if (borrowed.size > 1)
      throw new InputError(`several teams have a creature called ${quoted(type)}; give this one its numbers`);
    return [...borrowed][0];
  };
  const read = rows.map((row): RosterRow => {
    const species = defined.has(row) ? defined.get(row) : findings.attempt(row.line, () => lookUp(row));
    const name = findings.attempt(row.line, () => (isNamedOnly(row) ? '' : nameIn(text(row, 'name'))));
    return {
      line: row.line,
      team: text(row, 'team'),
      fighter: species && name !== undefined ? { species, name } : undefined,
    };
  });
  const columnsRead = Object.values(header.candidates).map(([likeliest]) => likeliest);
  warnOfSkippedColumns(table, [...columnsRead, ...creatureColumns], doubtFor(table, rows.map(teamOf)));
  noteMissingArmor(table, defining);
  return read;
}

export function nameIn(cell: string): string {
  return parseName(cell.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap)));
}

/** `sides` tells the team of each row. */
function doubtFor({ header: { candidates } }: RosterTable, sides: readonly string[]): ColumnWarning {
  const isInOrder = (cells: readonly string[], team: string): boolean =>
    cells
      .filter((_, row) => sides[row] === team)
      .map(numberIn)
      .every((number, place, numbers) => !(number < (numbers[place - 1] ?? 0)));
  return (column, cells) => {
    const { key } = column;
    if (
      /^(count|quantity|qty|amount|copies|howmany)$/.test(key) &&
      cells.some((cell) => cell && numberIn(cell) !== 1)
    )
      return 'a row is one fighter, so repeat it for more';
    if (
      /^(order|position|slot|place)$/.test(key) &&
      ![...new Set(sides)].every((team) => isInOrder(cells, team))
    )
      return 'fighters line up in the order of their rows, so sort the rows by it';
    if (candidates.team.length === 0 && /^(te[ae]ms?|club|squad|group|pupil|student|player|owner)/.test(key))
      return 'the file is one team, named after it, unless a column is headed "team"';
    if (candidates.attack.length > 0) return doubtOfCreatureColumn(column, cells);
    if (/^(attack|defen[cs]e|armou?r|strength|hp|health|abilit(y|ies)|special|powers)\d*$/.test(key))
      return "a fighter's numbers and abilities are those of its type; a new type needs the columns attack, defense and strength";
    return undefined;
  };
}
