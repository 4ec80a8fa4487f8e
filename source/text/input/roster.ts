import { both, type Entry, type Species, type Team, TEAMS, type Teams } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { quoted } from '../words';
import { parseSpecies, simplified } from './species-names';
import { type Columns, readTable } from './table';
import { checkTeamSize, withDefaultNames } from './team-list';
import { parseName } from './values';

const COLUMNS: Columns<'team' | 'type' | 'name'> = {
  headings: {
    team: ['team', 'side'],
    type: ['type', 'creature', 'creaturetype', 'kind'],
    name: ['name', 'fightername', 'fighter'],
  },
  required: ['team', 'type'],
};

export function parseRoster(file: string, bytes: Buffer, available: readonly Species[]): Teams {
  const teams = both((): Entry[] => []);
  readTable(file, bytes, COLUMNS, (cell) => {
    const entries = teams[parseTeam(cell('team'))];
    checkTeamSize(entries.length + 1);
    entries.push({
      species: parseSpecies(cell('type'), available),
      name: parseName(cell('name').replace(/\s*\n\s*/g, ' ')),
    });
  });
  const empty = TEAMS.find((team) => teams[team].length === 0);
  if (empty) throw new InputError(`${file}: Team ${empty.toUpperCase()} has no fighters`);
  return both((team) => withDefaultNames(teams[team]));
}

function parseTeam(text: string): Team {
  const team = TEAMS.find((letter) => [letter, `team${letter}`].includes(simplified(text)));
  if (!team) throw new InputError(`the team must be A or B, not ${quoted(text)}`);
  return team;
}
