import { type Bestiary, listingsIn } from '../../arena/bestiary';
import { numbersKey, type Species } from '../../arena/species';
import { remember, sum } from '../../core/lists';
import { type DuelBudget, duelOdds } from './calculator';
import type { Progress } from './odds';

export const DEAREST = 10;
/** The share of an estimate's full effort for each duel that can't be solved. A price needs no more. */
const EFFORT = 0.002;
/** More creatures than this share the effort, so that a long table stays quick. */
const FULLY_PRICED = 5;
/** Where an estimate could round to either of two prices, a second look may spend this share on each exact table. */
const CLOSE_CALL_SHARE = 0.1;

/** A gold piece for each ten points of mean chance against the bestiary, and never nothing. */
export function priceFor(meanChance: number): number {
  return Math.max(1, Math.round(DEAREST * meanChance));
}

/** What any creatures would cost. One with the numbers of a listed creature has that one's price. */
export function pricesOf(species: readonly Species[], bestiary: Bestiary, progress?: Progress): number[] {
  const listings = listingsIn(bestiary);
  const prices = new Map(listings.map((listing) => [numbersKey(listing.species), listing.price]));
  const unlisted = species.filter((each) => !prices.has(numbersKey(each)));
  const effort = EFFORT * Math.min(1, FULLY_PRICED / unlisted.length);
  const meanChance = (own: Species, budget: DuelBudget): { mean: number; margin: number } => {
    // Tables tell species apart by id, and this one may have taken an id of the bestiary's.
    const duels = listings.map((rival) => duelOdds({ ...own, id: '' }, rival.species, '', budget));
    const margins = duels.map((duel) => (duel.exact ? 0 : duel.margin));
    return { mean: sum(duels, ({ a }) => a) / duels.length, margin: Math.hypot(...margins) / duels.length };
  };
  const workedOut = (own: Species): number => {
    const { mean, margin } = meanChance(own, { tableShare: 10 * effort, effort });
    const isClose = priceFor(mean - margin) !== priceFor(mean + margin);
    return priceFor(
      isClose ? meanChance(own, { tableShare: CLOSE_CALL_SHARE, effort: 3 * effort }).mean : mean,
    );
  };
  return species.map((each, index) => {
    progress?.(index / species.length);
    return remember(prices, numbersKey(each), () => workedOut(each));
  });
}
