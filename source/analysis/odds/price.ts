import { type Bestiary, beastsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { sum } from '../../core/lists';
import { Calculator } from './calculator';
import type { Progress } from './odds';

const DEAREST = 10;
/** Of an estimate's full effort, for each duel that can't be solved. A price needs no more. */
const EFFORT = 0.002;
/** More creatures than this share the effort, so that a long table stays quick. */
const FULLY_PRICED = 5;

/** A gold piece for each ten points of mean chance against the bestiary, and never nothing. */
export function priceFor(meanChance: number): number {
  return Math.max(1, Math.round(DEAREST * meanChance));
}

export function pricesOf(species: readonly Species[], bestiary: Bestiary, progress?: Progress): number[] {
  const unlisted = species.filter(({ id }) => !Object.hasOwn(bestiary.listings, id));
  const effort = EFFORT * Math.min(1, FULLY_PRICED / unlisted.length);
  return species.map((each, index) => {
    progress?.(index / species.length);
    return priceOf(each, bestiary, effort);
  });
}

/** What any creature would cost. One of the bestiary's own has its listed price, at no cost in time. */
function priceOf(species: Species, bestiary: Bestiary, effort: number): number {
  const beasts = beastsIn(bestiary);
  const listed = beasts.find((beast) => JSON.stringify(beast.species) === JSON.stringify(species));
  if (listed) return listed.price;
  // Tables tell species apart by id, and this one may have taken a beast's.
  const a = [{ species: { ...species, id: '' } }];
  const total = sum(beasts, (rival) => {
    const lineups = { a, b: [{ species: rival.species }] };
    const calculator = new Calculator(lineups, 10 * effort);
    return (
      calculator.canSolve(lineups) ? calculator.odds(lineups, '') : calculator.estimate(lineups, '', effort)
    ).a;
  });
  return priceFor(total / beasts.length);
}
