import { type Fighter, type Matchup, rivalOf, type Species, type Squad, TEAMS } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { remember } from '../core/lists';
import { teamName } from '../text/arena/rounds';
import type { CsvValue } from '../text/csv';
import { quoted } from '../text/words';
import type { Warn } from './findings';
import { parseSpecies, speciesCalled } from './species-names';
import { type ColumnWarning, CsvTable, type TableFormat, warnOfSkippedColumns } from './table';
import { checkTeamSize, letterIn, looksAlike, paired, teamKey, withDefaultNames } from './teams';
import { numberIn, parseName } from './values';

type Name = 'team' | 'type' | 'name';

function layoutFor(available: readonly Species[]): TableFormat<Name> {
  return {
    headings: {
      team: ['team', 'side', 'teamname'],
      type: ['type', 'creature', 'creaturetype', 'kind', 'fightertype', 'species', 'monster', 'monstertype'],
      name: ['name', 'fightername', 'fighter', 'creaturename', 'monstername'],
    },
    required: ['team', 'type'],
    noun: 'fighters',
    mostRows: TEAMS.length * LIMITS.teamSize,
    isEntry: (cell) => speciesCalled(cell('type'), available) !== undefined,
  };
}

/** The two teams of a tournament. */
export function parseRoster(file: string, bytes: Buffer, available: readonly Species[], warn: Warn): Matchup {
  return paired(parseSquads(file, bytes, available, warn, TEAMS.length));
}

/** At least two teams, in the order in which they first appear. */
export function parseSquads(
  file: string,
  bytes: Buffer,
  available: readonly Species[],
  warn: Warn,
  most: number = LIMITS.leagueTeams,
): Squad[] {
  const table = new CsvTable(file, bytes, layoutFor(available));
  const { header, rows, findings } = table;
  const squads = new Map<string, { name: string; entries: Fighter[] }>();
  const newSquad = (name: string, line: number): { name: string; entries: Fighter[] } => {
    if (name === '') throw new InputError('the team is missing');
    if (squads.size === most) findings.refuse(line, oneTooMany(name, most));
    const twin = [...squads.values()].slice(0, most).find((squad) => looksAlike(squad.name, name));
    if (twin) findings.warn(line, `${quoted(name)} is taken for another team than ${quoted(twin.name)}`);
    return { name, entries: [] };
  };
  const sides = rows.map((row) => {
    const read = <T>(name: Name, parse: (text: string) => T): T | undefined =>
      findings.attempt(row.line, () => parse(unshielded(table.cell(row, name))));
    const team = read(
      'team',
      (text) => remember(squads, teamKey(text), () => newSquad(nameIn(text), row.line)).entries,
    );
    const species = read('type', (text) => parseSpecies(text, available));
    const name = read('name', nameIn);
    if (team && species && name !== undefined) {
      const size = team.push({ species, name });
      if (size === LIMITS.teamSize + 1) findings.attempt(row.line, () => checkTeamSize(size));
    }
    return team;
  });
  const columnsRead = Object.values(header.candidates).map(([likeliest]) => likeliest);
  warnOfSkippedColumns(table, columnsRead, doubtFor(sides));
  findings.report(warn);
  const found = [...squads.values()];
  if (found.length < TEAMS.length) throw new InputError(`${file}: ${whyTooFew(found[0])}`);
  return found.map(({ name, entries }) => ({ name, entries: withDefaultNames(entries) }));
}

/** The table that `parseSquads` reads back as these teams. */
export function rosterSheet(squads: readonly Squad[]): CsvValue[][] {
  const rows = squads.flatMap((squad) =>
    squad.entries.map(({ name, species }) => [squad.name, species.name, name].map(shielded)),
  );
  return [['team', 'type', 'name'], ...rows];
}

function nameIn(cell: string): string {
  return parseName(cell.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap)));
}

function oneTooMany(name: string, most: number): string {
  return most === TEAMS.length
    ? `${quoted(name)} is a third team; only "crawlbrawl league" takes more than two`
    : `${quoted(name)} is past the limit of ${most} teams`;
}

function whyTooFew(only: Squad | undefined): string {
  if (!only) return 'there are no fighters below the header';
  const letter = letterIn(only.name);
  return letter
    ? `${teamName(rivalOf(letter))} has no fighters`
    : `${quoted(only.name)} is the only team; it takes two`;
}

/** `sides` tells the team of each row. */
function doubtFor(sides: readonly unknown[]): ColumnWarning {
  const isInOrder = (cells: readonly string[], team: unknown): boolean =>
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
    if (
      /^(order|position|slot|place)$/.test(key) &&
      ![...new Set(sides)].every((team) => isInOrder(cells, team))
    )
      return 'fighters line up in the order of their rows, so sort the rows by it';
    if (/^(attack|defen[cs]e|armou?r|strength|hp|health|abilit(y|ies)|special|powers)\d*$/.test(key))
      return "a fighter's numbers and abilities are those of its type; a creature file makes new types";
    return undefined;
  };
}

// A table that is read again can't hide a formula behind an apostrophe, which may be part of a name.
const WORD_JOINER = '\u2060';
const FORMULA = /^\u2060*[-=+@＝＋－＠]/;

/** Text that a spreadsheet shows as it is, and never runs. */
function shielded(text: string): string {
  return FORMULA.test(text) ? WORD_JOINER + text : text;
}

function unshielded(cell: string): string {
  return cell.startsWith(WORD_JOINER) && FORMULA.test(cell) ? cell.slice(1) : cell;
}
