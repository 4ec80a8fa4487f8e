import { type Bestiary, beastsIn } from '../../arena/bestiary';
import type { Species } from '../../arena/species';
import { sum } from '../../core/lists';
import { Calculator } from './calculator';

const DEAREST = 10;
/** Of an estimate's full effort, for each duel that can't be solved. A price needs no more. */
const EFFORT = 0.002;

/** A gold piece for each ten points of mean chance against the bestiary, and never nothing. */
export function priceFor(meanChance: number): number {
  return Math.max(1, Math.round(DEAREST * meanChance));
}

/** What any creature would cost. One of the bestiary's own has its listed price, at no cost in time. */
export function priceOf(species: Species, bestiary: Bestiary): number {
  const beasts = beastsIn(bestiary);
  const listed = beasts.find((beast) => JSON.stringify(beast.species) === JSON.stringify(species));
  if (listed) return listed.price;
  // Tables tell species apart by id, and this one may have taken a beast's.
  const a = [{ species: { ...species, id: '' } }];
  const total = sum(beasts, (rival) => {
    const lineups = { a, b: [{ species: rival.species }] };
    const calculator = new Calculator(lineups, 10 * EFFORT);
    return (
      calculator.canSolve(lineups) ? calculator.odds(lineups, '') : calculator.estimate(lineups, '', EFFORT)
    ).a;
  });
  return priceFor(total / beasts.length);
}
