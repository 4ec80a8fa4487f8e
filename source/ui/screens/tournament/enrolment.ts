import names from '../../../../assets/names.json' with { type: 'json' };
import { variedTeam } from '../../../analysis/odds/fair-match';
import type { Entry, Species } from '../../../arena/species';
import { SeededDice } from '../../../core/dice';
import { freshSeed } from '../../../storage/seeds';

const NAMES = new Map<string, readonly string[]>(Object.entries(names.creatures));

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
