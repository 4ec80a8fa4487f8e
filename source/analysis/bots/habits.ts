// Where the simpler bots go and what they take: fixed habits, with no looking ahead.

import { hasMoreToFind } from '../../campaign/map/fog';
import { lairAt, type Place, placesOf } from '../../campaign/map/places';
import { entryOf, lookUp, type Offer } from '../../campaign/model/content';
import { hasLessons, hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import { adjusted } from '../../campaign/model/relics';
import type { CampaignState } from '../../campaign/model/state';
import { campaignRules } from '../../campaign/rules';
import { at, best, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { TILE } from '../../dungeon/level';
import { legalActions } from '../../dungeon/rule-set';
import { planByNumbers } from './walks';
import { fitnessOf, worthOfOffer } from './worth';

export function chooseByHabit(view: CampaignState): Action {
  if (view.phase === 'muster') return at(legalActions(campaignRules, view), 0);
  if (view.phase !== 'explore') return chooseOffer(view);
  if (hasRoutes(view.content)) return planByNumbers(view);
  return hasOpenFloors(view.content) ? spendTorch(view) : chooseWay(view);
}

function chooseOffer(view: CampaignState): Action {
  const weigh = hasLessons(view.content) ? worthOfOffer : appealOf;
  return best(legalActions(campaignRules, view), (action) =>
    action.verb === 'take' ? weigh(view, at(view.offers, indexOf(action))) : 0,
  );
}

/** Under fog, where all can be visited: look round, fight while fit, rest, shop, and only then the boss. */
function chooseWay(view: CampaignState): Action {
  if (hasMoreToFind(view)) return { verb: 'explore' };
  const places = placesOf(view);
  const canRest = places.some((place) => place.tile === TILE.camp);
  const spare = fitnessOf(view) - (canRest ? 0 : 0.3);
  const canPay = ({ price }: Offer): boolean => price <= view.party.treasure;
  const wantsWares = view.stock
    ? view.stock.some((offer) => canPay(offer) && appealOf(view, offer) > 0)
    : view.content.shop.services.some(canPay);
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

/** An offer's appeal is above 0 if it is better than leaving. All relics appeal alike. */
function appealOf(view: CampaignState, { id, price }: Offer): number {
  const fitness = fitnessOf(view);
  const does = entryOf(view.content.services, id)?.does;
  if (does === 'raise') return view.fallen.length > 0 && (view.phase === 'shop' || fitness > 0.5) ? 5 : -1;
  if (does !== 'heal') return 2;
  if (price === 0) return fitness < 0.85 ? 4 : 1;
  return fitness < 0.65 ? 4 : -1;
}

/** Where places cost torches: fight while fit, shop when rich, keep a torch for the camp, and only then the boss. */
function spendTorch(view: CampaignState): Action {
  const places = placesOf(view);
  const fitness = fitnessOf(view);
  const canRest = places.some(({ tile }) => tile === TILE.camp);
  const spare = fitness - (canRest ? 0 : view.torches > 1 ? 0.2 : 0.3);
  const wishes: Record<string, number> = {
    [TILE.camp]: view.torches === 1 || fitness < 0.5 ? 9 : 3,
    [TILE.shop]: wishToShop(view),
    [TILE.elite]: spare > 0.85 ? 7 : -1,
    [TILE.monster]: spare > 0.62 ? 6 : -1,
    [TILE.event]: 4,
    [TILE.boss]: 2,
    [TILE.stairs]: 1,
  };
  const place = best(places, (each) => (wishes[each.tile] ?? -1) - menaceOf(view, each) / 10_000);
  return { verb: 'go', target: places.indexOf(place) + 1 };
}

function wishToShop(view: CampaignState): number {
  const { stock, party, content, torches } = view;
  if (stock)
    return stock.some((offer) => offer.price <= party.treasure && worthOfOffer(view, offer) > 0) ? 2.5 : -1;
  if (party.treasure < adjusted(view, 'prices', content.shop.relicPrice[1])) return 2.2;
  return torches <= 2 ? 8 : 5;
}

function menaceOf(view: CampaignState, place: Place): number {
  const kinds = lairAt(view, place)?.group.map((id) => lookUp(view.content.monsters, id)) ?? [];
  return sum(kinds, (kind) => kind.health) * sum(kinds, (kind) => kind.power);
}
