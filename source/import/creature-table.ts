import { type Abilities, ABILITIES, ABILITY_IDS, type AbilityId } from '../arena/abilities';
import { STANDARD_SPECIES } from '../arena/creature';
import { numbersKey, type Species } from '../arena/species';
import { type DiceSum, isWithinLimits } from '../core/dice-sum';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { remember } from '../core/lists';
import { abilityText, idleAbilityWarnings } from '../text/arena/species';
import { counted, listed, listedBriefly, quoted, withCommas } from '../text/words';
import { readEach, type Warn } from './findings';
import type { Column } from './header';
import { readPicture, type ReadPng } from './picture';
import type { CsvRow } from './records';
import { cellIn, type ColumnWarning, CsvTable, type TableFormat, warnOfSkippedColumns } from './table';
import { idFrom, numberIn, parseName, parseWhole, simplified } from './values';

export const REQUIRED_NUMBERS = ['attack', 'defense', 'strength'] as const;
const NUMBERS = [...REQUIRED_NUMBERS, 'armor'] as const;
export type CreatureColumn = (typeof NUMBERS)[number] | 'abilities' | 'picture';
type Name = 'type' | CreatureColumn;

/** A creature file, or a roster that has a creature's columns too. */
type CreatureTable = Pick<CsvTable<CreatureColumn>, 'header' | 'findings' | 'cell'>;

/** Under any other heading, such as "Special", people also write things that are not abilities of this game. */
const ONLY_ABILITIES = ['abilities', 'ability'];

export const CREATURE_HEADINGS: Readonly<Record<CreatureColumn, readonly string[]>> = {
  attack: ['attack', 'attackdice', 'attackroll', 'atk', 'damage', 'dmg'],
  defense: ['defense', 'defence', 'defensedice', 'defencedice', 'defenseroll', 'defenceroll', 'def'],
  armor: ['armor', 'armour', 'armorpoints', 'armourpoints', 'armorvalue', 'armourvalue'],
  strength: ['strength', 'strengthpoints', 'hp', 'hitpoints', 'health', 'str'],
  abilities: [
    ...ONLY_ABILITIES,
    'special',
    'specials',
    'specialability',
    'specialabilities',
    'powers',
    'power',
    'traits',
  ],
  picture: ['picture', 'sprite'],
};

const LAYOUT: TableFormat<Name> = {
  headings: {
    type: [
      'type',
      'creature',
      'kind',
      'name',
      'creaturetype',
      'creaturename',
      'species',
      'monster',
      'monstername',
      'monstertype',
      'speciesname',
    ],
    ...CREATURE_HEADINGS,
  },
  required: ['type', ...REQUIRED_NUMBERS],
  noun: 'creatures',
  mostRows: LIMITS.creatures,
  isEntry: (cell) => REQUIRED_NUMBERS.every((name) => /\d/.test(cell(name))),
};

export const doubtOfCreatureColumn: ColumnWarning = ({ key }, cells) => {
  if ([key, ...cells].some(mentionsAbility))
    return 'it seems to hold abilities, which belong in a column "abilities", such as "glare 10"';
  if (/^(attack|atk|damage|dmg|defen[cs]e|def)(bonus|mod|modifier)$/.test(key))
    return 'a bonus belongs with its dice, such as "2d6+3"';
  if (/^(ac|armou?rclass)$/.test(key))
    return 'armor is taken off each blow; head the column "armor" to use it so';
  return undefined;
};

/**
 * The five standard creatures, followed by those of the files. Where a name comes twice the later file holds.
 * The mistakes of all the files are told together.
 */
export function readCreatureFiles(
  files: readonly string[],
  read: (file: string) => Buffer,
  warn: Warn,
  pngsBeside?: (file: string) => ReadPng,
): Species[] {
  const known = new Map<string, { species: Species; file: string }>();
  readEach(files, (file) => {
    const changed = new Map<string, string[]>();
    for (const species of creaturesIn(file, read(file), warn, pngsBeside?.(file))) {
      const earlier = known.get(simplified(species.id));
      if (earlier && numbersKey(earlier.species) !== numbersKey(species))
        remember(changed, earlier.file, () => []).push(quoted(species.name));
      known.set(simplified(species.id), { species, file });
    }
    for (const [other, names] of changed)
      warn(`${file}: its numbers for ${listedBriefly(names, 20)} are used, not those in ${other}`);
    if (known.size > LIMITS.creatures)
      throw new InputError(
        `${file}: with the files before it, this is past the limit of ${LIMITS.creatures} creatures`,
      );
  });
  return [...STANDARD_SPECIES, ...[...known.values()].map(({ species }) => species)];
}

function creaturesIn(file: string, bytes: Buffer, warn: Warn, readPng?: ReadPng): Species[] {
  const table = new CsvTable(file, bytes, [LAYOUT]);
  const { header, rows, findings } = table;
  const { type } = header.candidates;
  const naming = namingColumn(table);
  const taken = new Set(STANDARD_SPECIES.map(({ id }) => simplified(id)));
  const custom = rows.flatMap((row) => {
    const name = findings.attempt(row.line, () => claimName(cellIn(row, naming), taken));
    const species = creatureOn(row, table, name ?? '', readPng);
    return species && name !== undefined ? [species] : [];
  });
  // The columns that were passed over for the name can't be what was meant.
  const passedOver = type.slice(0, naming && type.indexOf(naming));
  warnOfSkippedColumns(table, [...creatureColumnsIn(table), naming, ...passedOver], doubtOfCreatureColumn);
  noteMissingArmor(table, rows);
  findings.report(warn);
  if (custom.length === 0) throw new InputError(`${file}: there are no creatures below the header`);
  return custom;
}

/** The creature whose numbers a row has. Without one, the row's mistakes are among the table's findings. */
export function creatureOn(
  row: CsvRow,
  table: CreatureTable,
  name: string,
  readPng?: ReadPng,
): Species | undefined {
  const numbers = numbersIn(row, table);
  if (!numbers) return undefined;
  const species = { id: idFrom(name), name, ...numbers, ...pictureOn(row, table, readPng) };
  for (const warning of idleAbilityWarnings(species)) table.findings.warn(row.line, warning);
  return species;
}

/** The columns that a creature is read from. */
export function creatureColumnsIn({ header: { candidates } }: CreatureTable): Column[] {
  const single = [...NUMBERS, 'picture' as const].flatMap((name) => candidates[name].slice(0, 1));
  return [...single, ...candidates.abilities];
}

export function isBlank(cell: string): boolean {
  return /^(|none|n\/a|[-–—])$/i.test(cell);
}

/** A table made for something else may have a photo's address here, so a creature does without what can't be read. */
function pictureOn(row: CsvRow, table: CreatureTable, readPng?: ReadPng): Pick<Species, 'picture'> {
  const cell = table.cell(row, 'picture');
  if (isBlank(cell)) return {};
  const read = readPicture(cell, readPng);
  if (!('mistake' in read)) return read;
  table.findings.warn(row.line, `the picture is skipped: ${read.mistake}`);
  return {};
}

export function noteMissingArmor(table: CreatureTable, rows: readonly CsvRow[]): void {
  const { header, findings } = table;
  const [first, ...others] = rows.filter((row) => isBlank(table.cell(row, 'armor')));
  if (!first) return;
  const more = others.length > 0 ? `, here and in ${counted(others.length, 'more row')}` : '';
  if (header.candidates.armor.length > 0) findings.warn(first.line, `no armor is given, so it is 0${more}`);
  else findings.warn(header.line, 'there is no "armor" column, so every creature has armor 0');
}

/** Beside a "name", a "type" may be a family such as "humanoid": it then repeats, or is left out. */
function namingColumn({ header, rows }: CsvTable<Name>): Column | undefined {
  const namesIn = (column: Column): number =>
    new Set(rows.map((row) => simplified(cellIn(row, column))).filter(Boolean)).size;
  return header.candidates.type.toSorted((one, other) => namesIn(other) - namesIn(one))[0];
}

function claimName(text: string, taken: Set<string>): string {
  const name = parseName(text.replace(/\s+/g, ' '));
  const key = simplified(name);
  if (key === '') throw new InputError('the type is missing');
  if (taken.has(key)) throw new InputError(`there already is a creature called ${quoted(name)}`);
  taken.add(key);
  return name;
}

function numbersIn(row: CsvRow, table: CreatureTable): Omit<Species, 'id' | 'name'> | undefined {
  const read = <T>(name: CreatureColumn, parse: (text: string, what: string) => T): T | undefined =>
    table.findings.attempt(row.line, () => parse(table.cell(row, name), name));
  const attack = read('attack', parseDice);
  const defense = read('defense', parseDice);
  const armor = read('armor', (text, what) =>
    isBlank(text) ? 0 : parseWhole(text, 0, LIMITS.creatureNumber, what),
  );
  const strength = read('strength', (text, what) => parseWhole(text, 1, LIMITS.creatureNumber, what));
  const abilities = abilitiesOn(row, table);
  if (!attack || !defense || armor === undefined || strength === undefined) return undefined;
  return { attack, defense, armor, strength, abilities };
}

function abilitiesOn(row: CsvRow, { header, findings }: CreatureTable): Abilities {
  const abilities: Partial<Record<AbilityId, number>> = {};
  const add = (phrase: string): void => {
    const [id, number] = parseAbility(phrase);
    if (id in abilities) throw new InputError(`${id} is given twice`);
    abilities[id] = number;
  };
  for (const column of header.candidates.abilities) {
    for (const phrase of abilityPhrases(cellIn(row, column))) {
      findings.attempt(row.line, () => {
        try {
          add(phrase);
        } catch (error) {
          if (!(error instanceof InputError) || ONLY_ABILITIES.includes(column.key)) throw error;
          findings.warn(row.line, `skipped in ${quoted(column.heading)}: ${error.message}`);
        }
      });
    }
  }
  return abilities;
}

const DICE = /^(\d*)\s*d\s*(\d+)$/i;

/** Reads a sum of dice and numbers, such as `2d6+3`, `d20 - 1` or `4`. The order of its terms does not matter. */
export function parseDice(text: string, what: string): DiceSum {
  const refusal = (rule: string): InputError => new InputError(`${what} must ${rule}, not ${quoted(text)}`);
  const counts = new Map<number, number>();
  let bonus = 0;
  const signed = text.normalize('NFKC').replace(/[\u2010-\u2015\u2212]/g, '-');
  // The sign in a spreadsheet's 4E+00 does not start a term.
  for (const term of signed.trim().split(/(?<!e)(?=[+-])/i)) {
    const [isSubtracted, unsigned] = [term.startsWith('-'), term.replace(/^[+-]/, '').trim()];
    const dice = DICE.exec(unsigned);
    if (dice) {
      const [count, sides] = [Number(dice[1] || 1), Number(dice[2])];
      if (isSubtracted) throw refusal('add its dice and subtract only numbers');
      counts.set(sides, (counts.get(sides) ?? 0) + count);
    } else {
      const number = numberIn(unsigned);
      if (!Number.isSafeInteger(number)) throw refusal('be dice and whole numbers, such as 2d6, 1d8+3 or 4');
      bonus += isSubtracted ? -number : number;
    }
  }
  const dice = [...counts].map(([sides, count]) => ({ count, sides }));
  const sum = { dice: dice.sort((one, other) => other.sides - one.sides), bonus };
  if (isWithinLimits(sum)) return sum;
  throw refusal(
    `have dice from 1d1 up to ${LIMITS.diceCount}d${LIMITS.diceSides} in all, and stay within ${withCommas(LIMITS.roll)}`,
  );
}

const BETWEEN = /[+,;&/|\r\n]|\band\b|(?<=[\d%)])\s+(?=[a-z])/;
const ANY_ABILITY = `(${ABILITY_IDS.join('|')})`;
/** An ability's word by itself, or with a number soon after it. Mere prose about charm is not one. */
const MENTION = new RegExp(`^${ANY_ABILITY}$|\\b${ANY_ABILITY}\\W{0,3}\\d`, 'i');

/** Splits a cell such as `Mob 4 + charm 25%` into what it lists. */
function abilityPhrases(cell: string): string[] {
  if (isBlank(cell)) return [];
  return cell
    .toLowerCase()
    .split(BETWEEN)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

function parseAbility(phrase: string): [AbilityId, number] {
  const [, word, number = ''] = /^([a-z]+)[\s:=(]*(.*?)%?\)?$/s.exec(phrase) ?? [];
  const id = ABILITY_IDS.find((candidate) => candidate === word);
  if (!id) throw new InputError(unknownAbility(phrase));
  return [id, parseWhole(number, ...ABILITIES[id].range, id)];
}

function unknownAbility(phrase: string): string {
  const forms = ABILITY_IDS.map((id) => abilityText(id, 'N'));
  return `unknown ability ${quoted(phrase)}; use ${listed(forms, 'or')}`;
}

function mentionsAbility(text: string): boolean {
  return MENTION.test(text);
}
