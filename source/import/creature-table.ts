import type { Abilities, AbilityId } from '../arena/abilities/index';
import { STANDARD_SPECIES } from '../arena/creatures';
import type { Species } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { idleAbilityWarnings } from '../text/arena/abilities';
import { quoted } from '../text/words';
import { abilityPhrases, mentionsAbility, parseAbility } from './abilities';
import { parseDice } from './dice';
import type { Warn } from './findings';
import type { Column } from './header';
import type { CsvRow } from './records';
import { type ColumnWarning, warnOfSkippedColumns } from './skipped-columns';
import { cellIn, CsvTable, type TableFormat } from './table';
import { parseName, parseWhole, simplified } from './values';

const NUMBERS = ['attack', 'defense', 'armor', 'strength'] as const;
type Name = 'type' | (typeof NUMBERS)[number] | 'abilities';

/** Under any other heading, such as "Special", people also write things that are not abilities of this game. */
const ONLY_ABILITIES = ['abilities', 'ability'];

const LAYOUT: TableFormat<Name> = {
  headings: {
    type: ['type', 'creature', 'kind', 'name', 'creaturetype', 'creaturename', 'species', 'monster'],
    attack: ['attack', 'attackdice', 'attackroll', 'atk', 'damage', 'dmg'],
    defense: ['defense', 'defence', 'defensedice', 'defencedice', 'defenseroll', 'defenceroll', 'def'],
    armor: ['armor', 'armour'],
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
  },
  required: ['type', ...NUMBERS],
  noun: 'creatures',
  mostRows: LIMITS.creatures,
  isEntry: (cell) => NUMBERS.every((name) => /\d/.test(cell(name))),
};

const doubt: ColumnWarning = ({ key }, cells) => {
  if ([key, ...cells].some(mentionsAbility))
    return 'it seems to hold abilities, which belong in a column "abilities", such as "glare 10"';
  if (/^(attack|atk|damage|dmg|defen[cs]e|def)(bonus|mod|modifier)$/.test(key))
    return 'a bonus belongs with its dice, such as "2d6+3"';
  return undefined;
};

/** The five standard creatures, followed by those of the file. */
export function parseCreatures(file: string, bytes: Buffer, warn: Warn): Species[] {
  const table = new CsvTable(file, bytes, LAYOUT);
  const { header, rows, findings } = table;
  const { type, abilities } = header.candidates;
  const naming = namingColumn(table);
  const taken = new Set(STANDARD_SPECIES.map(({ id }) => simplified(id)));
  const custom = rows.flatMap((row) => {
    const name = findings.attempt(row.line, () => claimName(cellIn(row, naming), taken));
    const numbers = numbersIn(row, table);
    if (name === undefined || !numbers) return [];
    const species = { id: name.toLowerCase().replace(/[\s_]+/g, '-'), name, ...numbers };
    for (const warning of idleAbilityWarnings(species)) findings.warn(row.line, warning);
    return [species];
  });
  // The columns that were passed over for the name can't be what was meant.
  const passedOver = type.slice(0, naming && type.indexOf(naming));
  const read = [...NUMBERS.map((name) => header.candidates[name][0]), ...abilities, naming, ...passedOver];
  warnOfSkippedColumns(table, read, doubt);
  findings.report(warn);
  if (custom.length === 0) throw new InputError(`${file}: there are no creatures below the header`);
  return [...STANDARD_SPECIES, ...custom];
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

function numbersIn(row: CsvRow, table: CsvTable<Name>): Omit<Species, 'id' | 'name'> | undefined {
  const read = <T>(name: Name, parse: (text: string, what: string) => T): T | undefined =>
    table.findings.attempt(row.line, () => parse(table.cell(row, name), name));
  const attack = read('attack', parseDice);
  const defense = read('defense', parseDice);
  const armor = read('armor', (text, what) => parseWhole(text, 0, LIMITS.creatureNumber, what));
  const strength = read('strength', (text, what) => parseWhole(text, 1, LIMITS.creatureNumber, what));
  const abilities = abilitiesOn(row, table);
  if (!attack || !defense || armor === undefined || strength === undefined) return undefined;
  return { attack, defense, armor, strength, abilities };
}

function abilitiesOn(row: CsvRow, { header, findings }: CsvTable<Name>): Abilities {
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
