import { matchupOf } from '../arena/league';
import {
  both,
  type Fighter,
  type Matchup,
  type Species,
  type Squad,
  type Team,
  TEAMS,
} from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { times } from '../core/lists';
import { teamName } from '../text/arena/rounds';
import { defaultName } from '../text/arena/species';
import { withCommas } from '../text/words';
import { parseSpecies, speciesCalled } from './species-names';
import { parseName, parseWhole, simplified } from './values';

/** `3x troll`, `3 trolls` and `troll x3`. */
const REPEATS = [
  /^(?<count>\d+)\s*[x×*](?<type>.*)$/is,
  /^(?<count>\d+)\s(?<type>.*)$/s,
  /^(?<type>.*)(\sx|[×*])\s*(?<count>\d+)$/is,
];

/** Where there are several ways to read a count, as in `2 xorns`, the first that names a creature. */
function splitCount(text: string, available: readonly Species[]): { count?: string; type?: string } {
  const whole = { count: '1', type: text };
  const splits = REPEATS.map((form) => form.exec(text.trim())?.groups).filter(
    (groups) => groups !== undefined,
  );
  return [whole, ...splits].find(({ type = '' }) => speciesCalled(type, available)) ?? splits[0] ?? whole;
}

/** Reads a list such as `vampire,harry-potter:Larry Snotter,3x barbarian`. */
export function parseTeamList(list: string, available: readonly Species[]): Fighter[] {
  const entries: Fighter[] = [];
  for (const item of list.split(',').filter((text) => text.trim() !== '')) {
    const [counted = '', ...nameParts] = item.split(':');
    const { count: digits = '', type = '' } = splitCount(counted, available);
    const count = parseWhole(digits, 1, LIMITS.teamSize, 'the number of fighters');
    const entry = {
      species: parseSpecies(type, available),
      name: parseName(nameParts.join(':')),
    };
    checkTeamSize(entries.length + count);
    entries.push(...times(count, () => entry));
  }
  if (entries.length === 0) throw new InputError('the team has no fighters');
  return withDefaultNames(entries);
}

export function checkTeamSize(size: number): void {
  if (size > LIMITS.teamSize)
    throw new InputError(`a team is past the limit of ${withCommas(LIMITS.teamSize)} fighters`);
}

/** Blank names become "Blue Men No.1", "Blue Men No.2" and so on. */
export function withDefaultNames(entries: readonly Fighter[]): Fighter[] {
  const counts = new Map<string, number>();
  return entries.map(({ name, species }) => {
    if (name !== '') return { name, species };
    const number = (counts.get(species.name) ?? 0) + 1;
    counts.set(species.name, number);
    return { name: defaultName(species.name, number), species };
  });
}

/** The side that a name such as `b` or `Team B` stands for. */
export function letterIn(name: string): Team | undefined {
  return TEAMS.find((letter) => [letter, `team${letter}`].includes(simplified(name)));
}

/** Two names with the same key are one team. */
export function teamKey(name: string): string {
  return letterIn(name) ?? name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

function stemOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{P}\p{M}\s]/gu, '')
    .replace(/s$/, '');
}

/** Whether two names differ only in spaces, punctuation, accents or a last s, so that one may be a slip for the other. */
export function looksAlike(one: string, other: string): boolean {
  return stemOf(one) === stemOf(other);
}

/** Of two teams the first is Team A, unless they are called A and B. */
export function paired(squads: readonly Squad[]): Matchup {
  const places = both((team) => squads.findIndex(({ name }) => letterIn(name) === team));
  if (places.a < 0 || places.b < 0) return matchupOf(squads, { a: 0, b: 1 });
  return { teams: matchupOf(squads, places).teams };
}

export function squadsOf({ teams, names }: Matchup): Squad[] {
  return TEAMS.map((team) => ({ name: teamName(team, names), entries: teams[team] }));
}
