import { type Bestiary, type Listing, listingsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { at } from '../../core/lists';
import { duelOdds } from '../odds/calculator';
import { costsOf } from '../odds/cost';
import { mirrored, type Odds, type Progress } from '../odds/odds';

/** The effort that all the new duels share. A chance on the market is shown as a whole percentage. */
const EFFORT = 2;
const DECIMALS = 4;
const REASON = "A player's own creature.";

export interface OwnListings {
  /** The bestiary, and after it the player's own creatures. */
  readonly listings: readonly Listing[];
  /** Those that are left out, because no side could buy them. */
  readonly tooDear: readonly { readonly name: string; readonly cost: number }[];
}

/** What a market is dealt from once a player's creatures have joined it. Each takes the place of any namesake. */
export function listingsWith(
  own: readonly Species[],
  bestiary: Bestiary,
  purse: number,
  progress?: Progress,
): OwnListings {
  const { costs } = costsOf(own, bestiary, (done) => progress?.(done / 2));
  const priced = own.map((species, index) => ({
    species,
    price: at(costs, index),
    reason: REASON,
    isOwn: true,
  }));
  const joining = priced.filter(({ price }) => price <= purse);
  const shipped = listingsIn(bestiary);
  const staying = shipped.filter(({ species }) => !joining.some((each) => each.species.id === species.id));
  const all = [...staying, ...joining];
  const share = Math.min(0.1, EFFORT / (joining.length * all.length));
  const duels: Odds[][] = [];
  for (const [row, { species }] of joining.entries()) {
    progress?.((1 + row / joining.length) / 2);
    duels.push(
      all.map((rival, column) => {
        const known = duels[column - staying.length]?.[staying.length + row];
        return known
          ? mirrored(known)
          : duelOdds(species, rival.species, '', { tableShare: 10 * share, effort: share / 2 });
      }),
    );
  }
  const rounded = (chance: number): number => Number(chance.toFixed(DECIMALS));
  return {
    listings: [
      ...staying.map((listing, row) => ({
        ...listing,
        chances: [
          ...staying.map((rival) => at(listing.chances, shipped.indexOf(rival))),
          ...duels.map((odds) => rounded(at(odds, row).b)),
        ],
      })),
      ...joining.map((listing, row) => ({ ...listing, chances: at(duels, row).map(({ a }) => rounded(a)) })),
    ],
    tooDear: priced
      .filter(({ price }) => price > purse)
      .map(({ species, price }) => ({ name: species.name, cost: price })),
  };
}
