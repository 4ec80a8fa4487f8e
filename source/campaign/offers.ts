import { at } from '../core/lists';
import { type Action, indexOf, numbered } from '../dungeon/actions';
import type { Offer } from './content';
import { diceFor } from './floor-plan';
import { choicesOnOffer, forFree, lackFor, take } from './gains';
import { optionsOf } from './goods';
import { adjusted } from './holdings';
import { burnTorch, sceneAt } from './places';
import type { CampaignChange, CampaignPhase, CampaignState } from './state';
import { TILE } from './tiles';

const LEAVE: Action = { verb: 'leave' };

/** One of the offers, or none. What is taken may lead to further offers. */
export const choice: CampaignPhase = {
  actions: (state) => [...takeActions(state), LEAVE],
  apply(change, action) {
    const { offers } = change.current;
    change.set({ phase: 'explore', offers: [] });
    if (action.verb === 'take') take(change, at(offers, indexOf(action)));
  },
};

export const camp: CampaignPhase = {
  ...choice,
  apply(change, action) {
    if (action.verb === 'take') {
      change.setTile(change.current.position, TILE.blank);
      burnTorch(change);
    }
    choice.apply(change, action);
  },
};

/** The default is to leave: nothing is bought unasked. */
export const shop: CampaignPhase = {
  actions: (state) => [LEAVE, ...takeActions(state)],
  apply(change, action) {
    if (action.verb !== 'take') return choice.apply(change, action);
    const { offers } = change.current;
    const stock = offers.toSpliced(indexOf(action), 1);
    change.set({ stock, offers: stock });
    take(change, at(offers, indexOf(action)));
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

export function enterScene(change: CampaignChange): void {
  const { position } = change.current;
  const scene = sceneAt(change.current, position);
  change.setTile(position, TILE.blank);
  if (!scene) return;
  burnTorch(change);
  change.emit({ type: 'scene', name: scene.name });
  change.set({ phase: 'event', offers: optionsOf(scene).map(({ id, price }) => ({ id, price })) });
}

function takeActions(state: CampaignState): Action[] {
  return numbered('take', state.offers).filter(
    (action) => !lackFor(state, at(state.offers, indexOf(action))),
  );
}

function stockShop(state: CampaignState): Offer[] {
  const { seed, depth, pool, content } = state;
  const dice = diceFor(seed, depth, 'shop');
  const relics = dice.draw(pool, choicesOnOffer(state));
  return [
    ...relics.map((id) => ({ id, price: dice.between(...content.shop.relicPrice) })),
    ...content.shop.services,
  ].map(({ id, price }) => ({ id, price: adjusted(state, 'prices', price) }));
}
