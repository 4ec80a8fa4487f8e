import { type Bestiary, listingsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { sum } from '../../core/lists';
import { duelOdds } from './calculator';
import type { Progress } from './odds';

const DEAREST = 10;
/** The share of an estimate's full effort for each duel that can't be solved. A price needs no more. */
const EFFORT = 0.002;
/** More creatures than this share the effort, so that a long table stays quick. */
const FULLY_PRICED = 5;

/** A gold piece for each ten points of mean chance against the bestiary, and never nothing. */
export function priceFor(meanChance: number): number {
  return Math.max(1, Math.round(DEAREST * meanChance));
}

/** What any creatures would cost. One of the bestiary's own has its listed price, at no cost in time. */
export function pricesOf(species: readonly Species[], bestiary: Bestiary, progress?: Progress): number[] {
  const listings = listingsIn(bestiary);
  const listed = new Map(listings.map((listing) => [JSON.stringify(listing.species), listing.price]));
  const unlisted = species.filter(({ id }) => !Object.hasOwn(bestiary.listings, id));
  const effort = EFFORT * Math.min(1, FULLY_PRICED / unlisted.length);
  const budget = { tableShare: 10 * effort, effort };
  const workedOut = (own: Species): number => {
    // Tables tell species apart by id, and this one may have taken one of the bestiary's.
    const unnamed = { ...own, id: '' };
    return priceFor(
      sum(listings, (rival) => duelOdds(unnamed, rival.species, '', budget).a) / listings.length,
    );
  };
  return species.map((each, index) => {
    progress?.(index / species.length);
    return listed.get(JSON.stringify(each)) ?? workedOut(each);
  });
}
