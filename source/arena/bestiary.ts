import { STANDARD_SPECIES } from './creature';
import type { Species } from './species';

interface PriceTag {
  readonly price: number;
  /** Why one would pick the creature. */
  readonly reason: string;
}

export interface Bestiary {
  /** Goes up whenever the bestiary or the draft is retuned. */
  readonly edition: number;
  /** The creatures besides the standard five. */
  readonly creatures: readonly Species[];
  /** Prices by id, for the standard five too. */
  readonly listings: Readonly<Record<string, PriceTag>>;
  /** The chance that the row beats the column, the five first. The table is worked out ahead, so that no pick waits. */
  readonly duels: readonly (readonly number[])[];
}

/** A creature of the bestiary, with all that is known of it. */
export interface Listing extends PriceTag {
  readonly species: Species;
  /** The creature's chance to win a fresh duel against each, in the bestiary's order. */
  readonly chances: readonly number[];
  /** Whether a player brought it to a draft. */
  readonly isOwn?: boolean;
}

/** One creature beats another if it wins at least this share of their duels. */
export const BEATS = 0.6;

/** The standard five, and then the bestiary's own. */
export function listingsIn({ creatures, listings, duels }: Bestiary): Listing[] {
  return [...STANDARD_SPECIES, ...creatures].map((species, row) => {
    const listing = listings[species.id];
    if (!listing) throw new RangeError(`The bestiary does not list "${species.id}"`);
    return { species, ...listing, chances: duels[row] ?? [] };
  });
}
