import { lairAt, type Place, placesOf } from '../../campaign/map/places';
import { lookUp, type Offer, type Outcome } from '../../campaign/model/content';
import { adjusted } from '../../campaign/model/relics';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { at, best, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { TILE } from '../../dungeon/level';
import { fitnessOf, worthOfLesson, worthOfRelic } from './worth';

// How the bot spends its torches and its treasure. A usual relic is worth about this much.
export const RELIC = 18;
const LESSON = 13;
const COIN = 0.12;

/** Fight while fit, shop when rich, keep a torch for the camp, and only then the boss. */
export function spendTorch(view: CampaignState): Action {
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

/** Above 0 if it is better than leaving. */
export function worthOfOffer(view: CampaignState, { id, price }: Offer): number {
  const goods = goodsOf(view.content, id);
  const cost = price * coinOf(view);
  if ('outcomes' in goods)
    return sum(goods.outcomes, (each) => (worthOfOutcome(view, each) * (each.chance ?? 100)) / 100) - cost;
  return ('pupil' in goods ? LESSON + worthOfLesson(view, goods) : worthOfRelic(view, goods)) - cost;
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

/** On the last floor there is nothing to save for. */
export function coinOf({ depth, content }: CampaignState): number {
  return depth === content.floors.length - 1 ? COIN / 10 : COIN;
}

export function worthOfOutcome(view: CampaignState, { does, amount }: Outcome): number {
  const missing = 100 * (1 - fitnessOf(view));
  const { content, relics, fallen } = view;
  switch (does) {
    case 'heal':
      return 0.7 * Math.min(amount, missing) - 3;
    case 'hurt':
      return -amount * (0.3 + missing / 100);
    case 'grow':
      return 3 * amount;
    case 'power':
      return 30 * amount;
    case 'raise':
      return fallen.length > 0 ? 60 : -100;
    case 'treasure':
      return amount * coinOf(view);
    case 'torches':
      return isSealed(view) ? 7 * amount : 0;
    case 'focus':
      return amount / 3;
    case 'relic':
      return 0.8 * RELIC;
    case 'reward':
      return 1.2 * RELIC;
    case 'forfeit':
      return -worthOfRelic(view, lookUp(content.relics, at(relics, relics.length - 1)));
    case 'lesson':
      return LESSON;
  }
}
