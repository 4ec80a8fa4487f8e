import { both, type Entry, type Species, type Team, TEAMS, type Teams } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { LIMITS } from '../../core/limits';
import { quoted } from '../words';
import type { Warn } from './findings';
import { type Doubt, warnOfSkippedColumns } from './skipped-columns';
import { parseSpecies, simplified, speciesCalled } from './species-names';
import { type Layout, Table } from './table';
import { checkTeamSize, withDefaultNames } from './team-list';
import { numberIn, parseName } from './values';

type Name = 'team' | 'type' | 'name';

function layoutFor(available: readonly Species[]): Layout<Name> {
  return {
    headings: {
      team: ['team', 'side'],
      type: ['type', 'creature', 'creaturetype', 'kind', 'fightertype', 'species', 'monster'],
      name: ['name', 'fightername', 'fighter'],
    },
    required: ['team', 'type'],
    noun: 'fighters',
    mostRows: TEAMS.length * LIMITS.teamSize,
    isEntry: (cell) => speciesCalled(cell('type'), available) !== undefined,
  };
}

export function parseRoster(file: string, bytes: Buffer, available: readonly Species[], warn: Warn): Teams {
  const table = new Table(file, bytes, layoutFor(available));
  const { header, rows, findings } = table;
  const teams = both((): Entry[] => []);
  const sides = rows.map((row) => {
    const read = <T>(name: Name, parse: (text: string) => T): T | undefined =>
      findings.attempt(row.line, () => parse(table.cell(row, name)));
    const team = read('team', parseTeam);
    const species = read('type', (text) => parseSpecies(text, available));
    const name = read('name', (text) =>
      parseName(text.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap))),
    );
    if (team && species && name !== undefined) {
      const size = teams[team].push({ species, name });
      if (size === LIMITS.teamSize + 1) findings.attempt(row.line, () => checkTeamSize(size));
    }
    return team;
  });
  const columnsRead = Object.values(header.candidates).map(([likeliest]) => likeliest);
  warnOfSkippedColumns(table, columnsRead, doubtFor(sides));
  findings.report(warn);
  const empty = TEAMS.filter((team) => teams[team].length === 0);
  if (empty.length > 0)
    throw new InputError(...empty.map((team) => `${file}: Team ${team.toUpperCase()} has no fighters`));
  return both((team) => withDefaultNames(teams[team]));
}

function parseTeam(text: string): Team {
  const team = TEAMS.find((letter) => [letter, `team${letter}`].includes(simplified(text)));
  if (!team) throw new InputError(`the team must be A or B, not ${quoted(text)}`);
  return team;
}

/** `sides` has the team of each row. */
function doubtFor(sides: readonly (Team | undefined)[]): Doubt {
  const isInOrder = (cells: readonly string[], team: Team): boolean =>
    cells
      .filter((_, row) => sides[row] === team)
      .map(numberIn)
      .every((number, place, numbers) => !(number < (numbers[place - 1] ?? 0)));
  return ({ key }, cells) => {
    if (
      /^(count|quantity|qty|amount|copies|howmany)$/.test(key) &&
      cells.some((cell) => cell && numberIn(cell) !== 1)
    )
      return 'a row is one fighter, so repeat it for more';
    if (/^(order|position|slot|place)$/.test(key) && !TEAMS.every((team) => isInOrder(cells, team)))
      return 'fighters line up in the order of their rows, so sort the rows by it';
    if (/^(attack|defen[cs]e|armou?r|strength|hp|health|abilit(y|ies)|special|powers)\d*$/.test(key))
      return "a fighter's numbers and abilities are those of its type; a creature file makes new types";
    return undefined;
  };
}
