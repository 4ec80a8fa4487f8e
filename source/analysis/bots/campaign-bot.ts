import { entryOf } from '../../campaign/catalogue';
import type { Offer } from '../../campaign/content';
import { placesOf } from '../../campaign/places';
import { campaignRules as rules } from '../../campaign/rules';
import { hasMoreToFind } from '../../campaign/sight';
import type { CampaignChange, CampaignState, PhaseName } from '../../campaign/state';
import { TILE } from '../../campaign/tiles';
import { at, best, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { legalActions } from '../../dungeon/reducer';
import { appraise } from './appraise';
import { fitnessOf, spendTorch, worthOfOffer } from './planning';
import type { Bot } from './play';
import { withProspects } from './prospects';
import { chooseInFight } from './tactics';

/** How much each member who has yet to act lessens the worry about the monsters' turn. */
const TRUST = 0.2;
/** What a blow on an exposed monster gains, for each point of the power behind it. */
const OPENING = 0.35;

const CHOOSERS: Readonly<Record<PhaseName, (view: CampaignState) => Action>> = {
  muster: (view) => at(legalActions(rules, view), 0),
  explore: (view) => (view.content.survey ? spendTorch(view) : chooseWay(view)),
  combat(view) {
    const valueOf = view.content.focus ? withProspects(view) : appraise;
    return chooseInFight(rules.fight, view, (tried) => valueAfterIntents(tried, valueOf));
  },
  reward: chooseOffer,
  lesson: chooseOffer,
  event: chooseOffer,
  shop: chooseOffer,
  camp: chooseOffer,
};

export const campaignBot: Bot<CampaignState> = {
  rules,
  secrets: ({ content, lairs }) => ({ lairs: content.survey ? lairs : [], sites: [], rewind: null }),
  think: (view) => CHOOSERS[view.phase as PhaseName](view),
};

/** Plays the monsters' announced moves after a choice. */
function valueAfterIntents(tried: CampaignChange, valueOf: (state: CampaignState) => number): number {
  if (tried.monsters.size === 0) return valueOf(tried.current);
  const waiting = tried.party.members.slice(tried.fight.turn + 1);
  const now = waiting.length > 0 ? valueOf(tried.current) : 0;
  const isOpen = tried.monsters.members.some(({ statuses }) => statuses.of('exposed'));
  const opening = isOpen ? OPENING * sum(waiting, (member) => member.power) : 0;
  rules.fight.monstersAct(tried);
  const worry = 1 / (1 + TRUST * waiting.length);
  return opening + (1 - worry) * now + worry * valueOf(tried.current);
}

/** Look round, fight while fit, rest, shop, and only then the boss. */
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

function chooseOffer(view: CampaignState): Action {
  const weigh = view.content.growth ? worthOfOffer : appealOf;
  return best(legalActions(rules, view), (action) =>
    action.verb === 'take' ? weigh(view, at(view.offers, indexOf(action))) : 0,
  );
}

/** Relics are all alike to it, so that the balance figures measure the relics and not its taste. */
function appealOf(view: CampaignState, { id, price }: Offer): number {
  const fitness = fitnessOf(view);
  const does = entryOf(view.content.services, id)?.does;
  if (does === 'raise') return view.fallen.length > 0 && (view.phase === 'shop' || fitness > 0.5) ? 5 : -1;
  if (does !== 'heal') return 2;
  if (price === 0) return fitness < 0.85 ? 4 : 1;
  return fitness < 0.65 ? 4 : -1;
}
