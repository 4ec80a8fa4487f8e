import { at, best, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { TILE } from '../../dungeon/level';
import type { DungeonState, Offer } from '../../dungeon/state';
import { PRICES } from '../../rulesets/descent/content/numbers';
import { campaignOf } from '../../rulesets/descent/holdings';
import { placesOf } from '../../rulesets/descent/places';
import { hasMoreToFind } from '../../rulesets/descent/sight';

/** A campaign's choices outside a fight: look round, fight while fit, rest, shop, and only then the boss. */
export function chooseInCampaign(view: DungeonState, actions: readonly Action[]): Action {
  if (view.phase === 'muster') return at(actions, 0);
  if (view.phase === 'explore') return chooseWay(view);
  const { offers } = campaignOf(view);
  return best(actions, (action) =>
    action.verb === 'take' ? appealOf(view, at(offers, indexOf(action))) : 0,
  );
}

function fitnessOf({ party }: DungeonState): number {
  return sum(party.members, (member) => member.health) / sum(party.members, (member) => member.maxHealth);
}

function chooseWay(view: DungeonState): Action {
  if (hasMoreToFind(view)) return { verb: 'explore' };
  const places = placesOf(view);
  const canRest = places.some((place) => place.tile === TILE.camp);
  const spare = fitnessOf(view) - (canRest ? 0 : 0.3);
  const { stock } = campaignOf(view);
  const wantsWares = stock
    ? stock.some((offer) => offer.price <= view.party.treasure && appealOf(view, offer) > 0)
    : view.party.treasure >= PRICES.tonic;
  const wishes: Record<string, number> = {
    [TILE.elite]: spare > 0.65 ? 7 : -1,
    [TILE.monster]: spare > 0.6 ? 6 : -1,
    [TILE.trap]: spare > 0.75 && canRest ? 5 : -1,
    [TILE.camp]: 4,
    [TILE.shop]: wantsWares ? 3 : -1,
    [TILE.boss]: 2,
    [TILE.stairs]: 1,
  };
  return { verb: 'go', target: places.indexOf(best(places, (place) => wishes[place.tile] ?? -1)) + 1 };
}

/** Relics are all alike to it, so that the balance figures measure the relics and not its taste. */
function appealOf(view: DungeonState, { id }: Offer): number {
  const fitness = fitnessOf(view);
  if (id === 'raise') return view.fallen.length > 0 && (view.phase === 'shop' || fitness > 0.5) ? 5 : -1;
  if (id === 'rest') return fitness < 0.85 ? 4 : 1;
  if (id === 'tonic') return fitness < 0.65 ? 4 : -1;
  return 2;
}
