import { openPlaces } from '../../arena/draft/choices';
import { chanceOf, type DraftTable, listingOf } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { at, sum, times } from '../../core/lists';

interface Side {
  readonly group: CreatureSet;
  readonly gold: number;
  readonly places: number;
}

/**
 * A side's prospect once both have bought as well as they can from the market as it is. The function that this
 * returns takes the same table after some keeping or buying, and who is to buy next.
 */
export function lookAhead(table: DraftTable): (later: DraftTable, buyer: Team) => number {
  const { market, teams } = table;
  const types = [...market, ...teams.a, ...teams.b];
  const prospect = prospectsAmong(table, types);
  const prices = market.map((type) => listingOf(table, type).price);
  const stalls = times(market.length, (stall) => stall).sort(
    (one, other) => at(prices, other) - at(prices, one),
  );

  const choices = (own: Side, rival: Side): number[] =>
    stalls.filter(
      (stall) =>
        own.places > 0 && !((own.group | rival.group) & (1 << stall)) && at(prices, stall) <= own.gold,
    );
  // Negamax with alpha-beta pruning: a side is already sure of `least`, and its rival can hold it to `most`.
  const outlook = (own: Side, rival: Side, least: number, most: number): number => {
    const open = choices(own, rival);
    if (open.length === 0)
      return choices(rival, own).length > 0
        ? -outlook(rival, own, -most, -least)
        : prospect(own.group, rival.group);
    for (const stall of open) {
      const bought = {
        group: own.group | (1 << stall),
        gold: own.gold - at(prices, stall),
        places: own.places - 1,
      };
      least = Math.max(least, -outlook(rival, bought, -most, -least));
      if (least >= most) break;
    }
    return least;
  };

  const sideOf = (later: DraftTable, team: Team): Side => ({
    group: sum(later.teams[team], (type) => 1 << types.indexOf(type)),
    gold: later.gold[team],
    places: openPlaces(later, team),
  });
  return (later, buyer) => outlook(sideOf(later, buyer), sideOf(later, rivalOf(buyer)), -1, 1);
}

/** Some of a list of creatures, as a bit for each. */
type CreatureSet = number;

/**
 * Quick, rough odds between teams of these creatures: the chance that one wins, less the chance that it loses,
 * if the duels came in a random order and every winner were whole again.
 */
function prospectsAmong(
  table: DraftTable,
  types: readonly string[],
): (own: CreatureSet, rivals: CreatureSet) => number {
  const chances = types.map((type) => types.map((rival) => chanceOf(table, type, rival)));
  const known = new Map<CreatureSet, Map<CreatureSet, number>>();

  // The computer spends its time here, so the groups are walked bit by bit and nothing is allocated twice.
  const prospect = (own: CreatureSet, rivals: CreatureSet): number => {
    if (own === 0 || rivals === 0) return Math.sign(own - rivals);
    let row = known.get(own);
    if (!row) known.set(own, (row = new Map<CreatureSet, number>()));
    const remembered = row.get(rivals);
    if (remembered !== undefined) return remembered;
    let total = 0;
    let duels = 0;
    for (let ones = own; ones > 0; ones &= ones - 1) {
      const one = lowestIn(ones);
      const ifLost = prospect(own ^ (1 << one), rivals);
      for (let others = rivals; others > 0; others &= others - 1, duels++) {
        const other = lowestIn(others);
        const win = chances[one]![other]!;
        const loss = chances[other]![one]!;
        // A tie is taken for half a win and half a loss.
        total += ifLost + ((1 + win - loss) / 2) * (prospect(own, rivals ^ (1 << other)) - ifLost);
      }
    }
    row.set(rivals, total / duels);
    return total / duels;
  };
  return prospect;
}

function lowestIn(group: CreatureSet): number {
  return 31 - Math.clz32(group & -group);
}
