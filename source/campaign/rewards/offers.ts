import { at } from '../../core/lists';
import { type Action, indexOf, numbered } from '../../dungeon/actions';
import { samePoint, TILE } from '../../dungeon/level';
import { diceFor } from '../map/floor-plan';
import { burnTorch, mapEventAt, placesOf } from '../map/places';
import type { Offer } from '../model/content';
import { adjusted } from '../model/relics';
import type { CampaignChange, CampaignPhase, CampaignState } from '../model/state';
import { choicesOnOffer, forFree, lackFor, optionsOf, takeOffer } from './goods';

const LEAVE: Action = { verb: 'leave' };

/** The phase in which one of the offers is taken, or none. What is taken may lead to further offers. */
export const choosing: CampaignPhase = {
  actions: (state) => [...takeActions(state), LEAVE],
  apply(change, action) {
    const { offers } = change.current;
    change.set({ phase: 'explore', offers: [] });
    if (action.verb === 'take') takeOffer(change, at(offers, indexOf(action)));
  },
};

export const camping: CampaignPhase = {
  ...choosing,
  apply(change, action) {
    if (action.verb === 'take') {
      change.setTile(change.current.position, TILE.blank);
      burnTorch(change);
    }
    choosing.apply(change, action);
  },
};

/** A shop's default is to leave: nothing is bought unasked. */
export const shopping: CampaignPhase = {
  actions: (state) => [LEAVE, ...takeActions(state)],
  apply(change, action) {
    if (action.verb !== 'take') return choosing.apply(change, action);
    const { offers } = change.current;
    const stock = offers.toSpliced(indexOf(action), 1);
    change.set({ stock, offers: stock });
    takeOffer(change, at(offers, indexOf(action)));
  },
};

export function makeCamp(change: CampaignChange): void {
  change.set({ phase: 'camp', offers: change.current.content.camp.map(forFree) });
}

export function enterShop(change: CampaignChange): void {
  if (!change.current.stock) burnTorch(change);
  const stock = change.current.stock ?? stockShop(change.current);
  change.set({ phase: 'shop', stock, offers: stock });
}

export function enterMapEvent(change: CampaignChange): void {
  const { position } = change.current;
  const event = mapEventAt(change.current, position);
  change.setTile(position, TILE.blank);
  if (!event) return;
  burnTorch(change);
  change.emit({ type: 'scene', name: event.name });
  change.set({ phase: 'event', offers: optionsOf(event).map(({ id, price }) => ({ id, price })) });
}

function takeActions(state: CampaignState): Action[] {
  return numbered('take', state.offers).filter(
    (action) => !lackFor(state, at(state.offers, indexOf(action))),
  );
}

function stockShop(state: CampaignState): Offer[] {
  const { seed, depth, pool, content } = state;
  const dice = diceFor(seed, depth, 'shop');
  const relics = dice
    .draw(pool, choicesOnOffer(state))
    .map((id) => ({ id, price: dice.between(...content.shop.relicPrice) }));
  return atShopPrices(state, [...relics, ...content.shop.services]);
}

export function servicesForSale(state: CampaignState): Offer[] {
  return atShopPrices(state, state.content.shop.services);
}

function atShopPrices(state: CampaignState, offers: readonly Offer[]): Offer[] {
  return offers.map(({ id, price }) => ({ id, price: adjusted(state, 'prices', price) }));
}

/** Choosing a lesson or a relic that was bought leaves the party at the shop's door. This is the way back in. */
export function wayBackToShop(before: CampaignState, state: CampaignState): Action | undefined {
  if (!['lesson', 'reward'].includes(before.phase) || state.phase !== 'explore') return undefined;
  const place = placesOf(state).findIndex(
    (each) => each.tile === TILE.shop && samePoint(each, state.position),
  );
  return place < 0 ? undefined : { verb: 'go', target: place + 1 };
}
