import names from '../../../../assets/names.json' with { type: 'json' };
import { variedTeam } from '../../../analysis/odds/fair-match';
import { type Entry, type Species, type Teams } from '../../../arena/species';
import { SeededDice } from '../../../core/dice';
import { freshSeed } from '../../../storage/seeds';
import { withDefaultNames } from '../../../text/input/team-list';

const NAMES = new Map<string, readonly string[]>(Object.entries(names.creatures));

/** Splits the fighters entered so far into their teams. */
export function teamsOf(entries: readonly Entry[], size: number): Teams {
  return { a: withDefaultNames(entries.slice(0, size)), b: withDefaultNames(entries.slice(size)) };
}

/** A fitting name that nobody has yet; blank if there is none. */
export function suggestName(species: Species, taken: readonly { readonly name: string }[]): string {
  const free = (NAMES.get(species.id) ?? names.heroes).filter(
    (name) => !taken.some((entry) => entry.name === name),
  );
  return free.length > 0 ? SeededDice.from(freshSeed()).pick(free) : '';
}

export function withNamed(entries: readonly Entry[], added: readonly Species[]): Entry[] {
  return added.reduce((all, species) => [...all, { species, name: suggestName(species, all) }], [...entries]);
}

/** Fills up the team that is being entered. */
export function withRandomTeam(
  entries: readonly Entry[],
  size: number,
  available: readonly Species[],
): Entry[] {
  return withNamed(
    entries,
    variedTeam(available, size - (entries.length % size), SeededDice.from(freshSeed())),
  );
}
