import { at } from '../core/lists';
import { type Action, indexOf, numbered } from '../dungeon/actions';
import { entryOf, lookUp } from './catalogue';
import type { Content, Offer, Relic, Service } from './content';
import { diceFor } from './floor-plan';
import { growParty, SERVICES } from './services';
import type { CampaignChange, CampaignPhase, CampaignState } from './state';
import { TILE } from './tiles';

const LEAVE: Action = { verb: 'leave' };

export const reward: CampaignPhase = {
  actions: (state) => [...takeActions(state), LEAVE],
  apply(change, action) {
    if (action.verb === 'take') take(change, at(change.current.offers, indexOf(action)));
    change.set({ phase: 'explore', offers: [] });
  },
};

export const camp: CampaignPhase = {
  ...reward,
  apply(change, action) {
    if (action.verb === 'take') change.setTile(change.current.position, TILE.blank);
    reward.apply(change, action);
  },
};

/** The default is to leave: nothing is bought unasked. */
export const shop: CampaignPhase = {
  actions: (state) => [LEAVE, ...takeActions(state)],
  apply(change, action) {
    if (action.verb !== 'take') return reward.apply(change, action);
    const { offers } = change.current;
    const stock = offers.toSpliced(indexOf(action), 1);
    take(change, at(offers, indexOf(action)));
    change.set({ stock, offers: stock });
  },
};

export function offerReward(change: CampaignChange): void {
  const { seed, depth, position, pool, content } = change.current;
  const ids = diceFor(seed, depth, `reward ${position.x},${position.y}`).draw(pool, content.relicsOnOffer);
  change.set({ phase: 'reward', offers: ids.map(forFree) });
}

export function makeCamp(change: CampaignChange): void {
  change.set({ phase: 'camp', offers: change.current.content.camp.map(forFree) });
}

export function enterShop(change: CampaignChange): void {
  const stock = change.current.stock ?? stockShop(change.current);
  change.set({ phase: 'shop', stock, offers: stock });
}

export function goodsOf(content: Content, id: string): Relic | Service {
  return entryOf(content.services, id) ?? lookUp(content.relics, id);
}

export function canTake(state: CampaignState, { id, price }: Offer): boolean {
  const isRaising = entryOf(state.content.services, id)?.does === 'raise';
  return price <= state.party.treasure && (!isRaising || state.fallen.length > 0);
}

export function take(change: CampaignChange, { id, price }: Offer): void {
  const goods = goodsOf(change.current.content, id);
  change.party = change.party.gaining(-price);
  change.emit({ type: 'took', name: goods.name, price });
  if ('does' in goods) return SERVICES[goods.does](change, goods.amount);
  change.set({ relics: [...change.current.relics, id] });
  if ('bonus' in goods && goods.bonus === 'health') growParty(change, goods.amount, 0);
}

function takeActions(state: CampaignState): Action[] {
  return numbered('take', state.offers).filter((action) => canTake(state, at(state.offers, indexOf(action))));
}

function forFree(id: string): Offer {
  return { id, price: 0 };
}

function stockShop({ seed, depth, pool, content }: CampaignState): Offer[] {
  const dice = diceFor(seed, depth, 'shop');
  const relics = dice.draw(pool, content.relicsOnOffer);
  return [
    ...relics.map((id) => ({ id, price: dice.between(...content.shop.relicPrice) })),
    ...content.shop.services,
  ];
}
