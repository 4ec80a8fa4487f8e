import { abilitiesIn, ABILITIES } from '../../arena/abilities';
import { createCreature } from '../../arena/creatures';
import type { Species } from '../../arena/species';
import { diceCount, type DiceSum, highestRoll, mostPips } from '../../core/dice-sum';
import { remember, sum } from '../../core/lists';
import { DuelTable } from './duel-table';
import { Ladder, rungCount } from './ladder';
import type { Contender, Lineups } from './odds';

/** Rough counts of multiplications and of stored numbers: about two seconds, and 100 MB. */
const MOST_WORK = 1.5e9;
const MOST_NUMBERS = 1.2e7;
/** Feeding `strike` one pair of rolls costs about as much as this many multiplications. */
const STRIKE_WORK = 30;

/** Builds each duel table the first time it is needed. Species are told apart by id. */
export class Tables {
  private readonly ladders = new Map<string, Ladder>();
  private readonly duels = new Map<Ladder, Map<Ladder, DuelTable>>();
  private numbers = 0;

  ladder(species: Species): Ladder {
    return remember(this.ladders, species.id, () => new Ladder(species));
  }

  duel(a: Ladder, b: Ladder): DuelTable {
    const known = this.duels.get(a)?.get(b);
    if (known) return known;
    const table = new DuelTable(a, b);
    // The many casts of a league may need more tables than fit. They then start afresh.
    if ((this.numbers += table.rows.length) > 2 * MOST_NUMBERS) {
      this.duels.clear();
      this.numbers = table.rows.length;
    }
    remember(this.duels, a, () => new Map<Ladder, DuelTable>()).set(b, table);
    return table;
  }
}

export function speciesIn(lineup: readonly Contender[]): Species[] {
  return [...new Map(lineup.map(({ species }) => [species.id, species])).values()];
}

function isSolvable({ abilities }: Species): boolean {
  return abilitiesIn(abilities).every(([id]) => ABILITIES[id].isSolvable);
}

/** Whether the tables for every pairing can be had at all, and quickly or with `share` of that effort. */
export function tablesAreAffordable(lineups: Lineups, share: number = 1): boolean {
  const rivals = speciesIn(lineups.b);
  if (![...speciesIn(lineups.a), ...rivals].every(isSolvable)) return false;
  const total = (cost: (a: Species, b: Species) => number): number =>
    sum(speciesIn(lineups.a), (a) => sum(rivals, (b) => cost(a, b)));
  return total(numbersFor) <= MOST_NUMBERS && total(workFor) <= MOST_WORK * share;
}

function numbersFor(a: Species, b: Species): number {
  return rungCount(a) * rungCount(b) * (rungCount(a) + rungCount(b));
}

function workFor(a: Species, b: Species): number {
  return (
    numbersFor(a, b) * woundCount(a, b) * woundCount(b, a) + STRIKE_WORK * (rollCount(a, b) + rollCount(b, a))
  );
}

function woundCount(attacker: Species, defender: Species): number {
  const [striker, struck] = [createCreature(attacker), createCreature(defender)];
  const hardest = highestRoll(attacker.attack) + striker.attackBonus(struck) - striker.armorOf(struck);
  return 2 + Math.max(0, Math.min(hardest, rungCount(defender) / 2));
}

function rollCount(attacker: Species, defender: Species): number {
  const totals = (roll: DiceSum): number => Math.max(1, mostPips(roll));
  const defenses = defender.abilities.mob ? diceCount(defender.defense) : 1;
  return totals(attacker.attack) * (totals(defender.defense) * defenses + 10 * rungCount(defender));
}
