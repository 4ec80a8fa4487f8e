import { hasMoreToFind } from '../../campaign/map/exploring';
import { placesOf } from '../../campaign/map/places';
import { entryOf, type Offer } from '../../campaign/model/content';
import type { CampaignState } from '../../campaign/model/state';
import { best } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { TILE } from '../../dungeon/level';
import { fitnessOf } from './worth';

// Where the bot goes and what it takes on floors that must be explored, and where all can be visited.

/** Look round, fight while fit, rest, shop, and only then the boss. */
export function chooseWay(view: CampaignState): Action {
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

/** Above 0 if it is better than leaving. Relics are all alike to it. */
export function appealOf(view: CampaignState, { id, price }: Offer): number {
  const fitness = fitnessOf(view);
  const does = entryOf(view.content.services, id)?.does;
  if (does === 'raise') return view.fallen.length > 0 && (view.phase === 'shop' || fitness > 0.5) ? 5 : -1;
  if (does !== 'heal') return 2;
  if (price === 0) return fitness < 0.85 ? 4 : 1;
  return fitness < 0.65 ? 4 : -1;
}
