import { STANDARD_SPECIES } from './creatures';
import type { Species } from './species';

interface Listing {
  readonly price: number;
  /** Why one would pick it. */
  readonly reason: string;
}

export interface Bestiary {
  /** Goes up whenever it or the draft is retuned. */
  readonly edition: number;
  /** Those besides the five. */
  readonly creatures: readonly Species[];
  /** By id, for the five too. */
  readonly listings: Readonly<Record<string, Listing>>;
  /** The chance that the row beats the column, the five first. It is worked out ahead, so that no pick waits. */
  readonly duels: readonly (readonly number[])[];
}

/** A creature of the bestiary, with all that is known of it. */
export interface Beast extends Listing {
  readonly species: Species;
  /** Its chance to win a fresh duel against each beast, in the bestiary's order. */
  readonly chances: readonly number[];
}

/** One creature beats another if it wins at least this share of their duels. */
export const BEATS = 0.6;

/** The five, and then the others. */
export function beastsIn({ creatures, listings, duels }: Bestiary): Beast[] {
  return [...STANDARD_SPECIES, ...creatures].map((species, row) => {
    const listing = listings[species.id];
    if (!listing) throw new RangeError(`The bestiary does not list "${species.id}"`);
    return { species, ...listing, chances: duels[row] ?? [] };
  });
}
