import { STANDARD_SPECIES } from '../arena/creature';
import type { Matchup, Species } from '../arena/species';
import { InputError } from '../core/input-error';
import type { Warn } from '../import/findings';
import { parseTeamList } from '../import/teams';
import { locating } from '../import/values';

export interface TeamOptions {
  readonly teamA?: string;
  readonly teamB?: string;
  readonly creatures?: readonly string[];
}

interface Field {
  readonly species: readonly Species[];
  /** Undefined if none were given. */
  readonly matchup: Matchup | undefined;
}

export async function loadField(
  file: string | undefined,
  { teamA, teamB, creatures }: TeamOptions,
  warn?: Warn,
): Promise<Field> {
  const species =
    creatures === undefined
      ? STANDARD_SPECIES
      : (await import('../flows/tables')).loadCreatures(creatures, warn);
  if (teamA === undefined && teamB === undefined) {
    if (file === undefined) return { species, matchup: undefined };
    return { species, matchup: (await import('../flows/tables')).loadMatchup(file, species) };
  }
  if (file !== undefined)
    throw new InputError('give either a roster file or --team-a and --team-b, not both');
  if (teamA === undefined || teamB === undefined)
    throw new InputError(`--team-${teamA === undefined ? 'a' : 'b'} is missing`);
  const a = locating('--team-a', () => parseTeamList(teamA, species));
  const b = locating('--team-b', () => parseTeamList(teamB, species));
  return { species, matchup: { teams: { a, b } } };
}

export function teamsNeeded(command: string): InputError {
  return new InputError(`${command} needs teams: give a roster file, or --team-a and --team-b`);
}
