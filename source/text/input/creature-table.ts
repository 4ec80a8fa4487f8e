import { STANDARD_SPECIES } from '../../arena/creatures';
import { ABILITIES, type Abilities } from '../../arena/abilities';
import type { Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { LIMITS } from '../../core/limits';
import { quoted } from '../words';
import { parseDice } from './dice';
import { simplified } from './species-names';
import { type Columns, readTable } from './table';
import { parseName, parseWhole } from './values';

const COLUMNS: Columns<'type' | 'attack' | 'defense' | 'armor' | 'strength' | 'abilities'> = {
  headings: {
    type: ['type', 'creature', 'kind', 'name'],
    attack: ['attack', 'attackdice'],
    defense: ['defense', 'defence', 'defensedice'],
    armor: ['armor', 'armour'],
    strength: ['strength'],
    abilities: ['abilities', 'ability'],
  },
  required: ['type', 'attack', 'defense', 'armor', 'strength'],
};

/** The five standard creatures, followed by those of the file. */
export function parseCreatures(file: string, bytes: Buffer): Species[] {
  const custom: Species[] = [];
  readTable(file, bytes, COLUMNS, (cell) => {
    const name = parseName(cell('type').replace(/\s+/g, ' '));
    if (simplified(name) === '') throw new InputError('the type is missing');
    if (custom.length === LIMITS.creatures)
      throw new InputError(`past the limit of ${LIMITS.creatures} creatures`);
    if ([...STANDARD_SPECIES, ...custom].some(({ id }) => simplified(id) === simplified(name))) {
      throw new InputError(`there already is a creature called ${quoted(name)}`);
    }
    custom.push({
      id: name.toLowerCase().replace(/[\s_]+/g, '-'),
      name,
      attack: parseDice(cell('attack'), 'attack'),
      defense: parseDice(cell('defense'), 'defense'),
      armor: parseWhole(cell('armor'), 0, LIMITS.creatureNumber, 'armor'),
      strength: parseWhole(cell('strength'), 1, LIMITS.creatureNumber, 'strength'),
      abilities: parseAbilities(cell('abilities')),
    });
  });
  if (custom.length === 0) throw new InputError(`${file}: there are no creatures below the header`);
  return [...STANDARD_SPECIES, ...custom];
}

function parseAbilities(text: string): Abilities {
  const abilities: Partial<Record<keyof Abilities, number>> = {};
  if (/^(none|n\/a|[-–—])$/i.test(text)) return abilities;
  const parts = text
    .toLowerCase()
    .split(/[+,;&/|\n]|\band\b|(?<=[\d%])\s+(?=[a-z])/)
    .map((part) => part.trim());
  for (const part of parts.filter(Boolean)) {
    const [, word = '', number = ''] = /^([a-z]+)[\s:=]*(.*?)%?$/s.exec(part) ?? [];
    if (!Object.hasOwn(ABILITIES, word)) {
      throw new InputError(`unknown ability ${quoted(part)}; use charm P%, glare N, mob N or revive N`);
    }
    const ability = word as keyof Abilities;
    if (ability in abilities) throw new InputError(`${ability} is given twice`);
    abilities[ability] = parseWhole(number, ...ABILITIES[ability].range, ability);
  }
  return abilities;
}
