import { openPlaces } from '../../arena/draft/market';
import { beastOf, type DraftTable } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import { at, sum, times } from '../../core/lists';
import { type CreatureSet, prospectsAmong } from './prospects';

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
  const prices = market.map((type) => beastOf(table, type).price);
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
