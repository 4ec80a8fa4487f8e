import type { Entry, Species } from '../../arena/species';

/** A record holds each species once, and its fighters name it by its id. */
interface StoredEntry {
  readonly name: string;
  readonly type: string;
}

export function storedEntries(entries: readonly Entry[]): StoredEntry[] {
  return entries.map(({ name, species }) => ({ name, type: species.id }));
}

export function restoredEntries(stored: readonly StoredEntry[], known: readonly Species[]): Entry[] {
  return stored.map(({ name, type }) => {
    const species = known.find(({ id }) => id === type);
    if (!species) throw new RangeError('a fighter of an unknown type');
    return { name, species };
  });
}
