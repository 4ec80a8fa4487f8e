import { abilitiesIn } from '../../arena/abilities';
import { type Bestiary, listingsIn } from '../../arena/bestiary';
import { createCreature, type Creature } from '../../arena/creature';
import { fightDuel } from '../../arena/duel';
import { numbersKey, type Species } from '../../arena/species';
import { type DiceState, SeededDice } from '../../core/dice';
import type { DiceSum } from '../../core/dice-sum';
import { at, remember, sum, times } from '../../core/lists';
import { once, remembered } from '../../core/remembered';
import type { Progress } from './odds';
import { DEAREST, pricesOf } from './price';

/** Each rival in a gauntlet is this much larger than the one before. The last outdoes any numbers that a file may have. */
const GROWTH = 1.08;
const RIVALS = 75;
const GAUNTLETS = 400;
/** Below this price a creature loses too many duels to be a monster. */
const MONSTER_PRICE = 8;
/** A monster costs its mean wins to this power, which is fitted to the gold that it takes to bring one down. */
const POWER = 3;

export interface Costs {
  readonly prices: readonly number[];
  readonly costs: readonly number[];
}

/**
 * What any creatures count for in a budget: the price, and for a monster more than 10. Chances against the bestiary
 * end at 100%, so a price can't tell a strong creature from one that is ten times as strong. A gauntlet can.
 */
export function costsOf(species: readonly Species[], bestiary: Bestiary, progress?: Progress): Costs {
  const prices = pricesOf(species, bestiary, (done) => progress?.(done / 2));
  const worths = new Map(listingsIn(bestiary).map((listing) => [numbersKey(listing.species), 0]));
  const costs = species.map((each, index) => {
    progress?.((1 + index / species.length) / 2);
    const price = at(prices, index);
    if (price < MONSTER_PRICE) return price;
    const worth = remember(worths, numbersKey(each), () => Math.round(meanWins(each, bestiary) ** POWER));
    return worth > DEAREST ? worth : price;
  });
  return { prices, costs };
}

/** The rows of rivals, from the smallest up. */
const gauntletOf = remembered((bestiary: Bestiary): Creature[][] => {
  const listings = listingsIn(bestiary);
  return times(RIVALS, (place) =>
    listings.map(({ species }) => createCreature(enlarged(species, GROWTH ** place))),
  );
}, 1);

/** All creatures get the same dice, so that luck doesn't make the stronger of two the cheaper. */
const diceOfGauntlets = once(() => times(GAUNTLETS, (index) => SeededDice.from(`gauntlet ${index}`).state));

function meanWins(species: Species, bestiary: Bestiary): number {
  return sum(diceOfGauntlets(), (luck) => winsInGauntlet(species, gauntletOf(bestiary), luck)) / GAUNTLETS;
}

/** How many rivals a creature beats before it falls, recovering as in a tournament. Each is drawn from the next row. */
function winsInGauntlet(species: Species, rivals: readonly (readonly Creature[])[], luck: DiceState): number {
  const dice = new SeededDice(luck);
  let own = createCreature(species);
  for (const [wins, row] of rivals.entries()) {
    const { survivor } = fightDuel({ a: own, b: dice.pick(row) }, dice);
    if (survivor?.team !== 'a') return wins;
    own = survivor.creature;
  }
  return rivals.length;
}

/** A species with all its numbers multiplied, but for the percentages. */
function enlarged(species: Species, size: number): Species {
  const scaled = (number: number): number => Math.round(number * size);
  const larger = ({ dice, bonus }: DiceSum): DiceSum => ({
    dice: dice.map(({ count, sides }) => ({ count, sides: scaled(sides) })),
    bonus: scaled(bonus),
  });
  const abilities = abilitiesIn(species.abilities).map(
    ([id, number]) => [id, id === 'charm' || id === 'aim' ? number : scaled(number)] as const,
  );
  return {
    ...species,
    attack: larger(species.attack),
    defense: larger(species.defense),
    armor: scaled(species.armor),
    strength: scaled(species.strength),
    abilities: Object.fromEntries(abilities),
  };
}
