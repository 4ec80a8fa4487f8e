import type { Entry, Species } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { times } from '../core/lists';
import { defaultName } from '../text/arena/names';
import { withCommas } from '../text/words';
import { parseSpecies, speciesCalled } from './species-names';
import { parseName, parseWhole } from './values';

/** `3x troll`, `3 trolls` and `troll x3`. */
const REPEATS = [
  /^(?<count>\d+)\s*[x×*](?<type>.*)$/is,
  /^(?<count>\d+)\s(?<type>.*)$/s,
  /^(?<type>.*)(\sx|[×*])\s*(?<count>\d+)$/is,
];

/** Where there are several ways to read it, as in `2 xorns`, the first that names a creature. */
function splitCount(text: string, available: readonly Species[]): { count?: string; type?: string } {
  const whole = { count: '1', type: text };
  const splits = REPEATS.map((form) => form.exec(text.trim())?.groups).filter(
    (groups) => groups !== undefined,
  );
  return [whole, ...splits].find(({ type = '' }) => speciesCalled(type, available)) ?? splits[0] ?? whole;
}

/** Reads a list such as `vampire,harry-potter:Larry Snotter,3x barbarian`. */
export function parseTeamList(list: string, available: readonly Species[]): Entry[] {
  const entries: Entry[] = [];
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
export function withDefaultNames(entries: readonly Entry[]): Entry[] {
  const counts = new Map<string, number>();
  return entries.map(({ name, species }) => {
    if (name !== '') return { name, species };
    const number = (counts.get(species.id) ?? 0) + 1;
    counts.set(species.id, number);
    return { name: defaultName(species.name, number), species };
  });
}
