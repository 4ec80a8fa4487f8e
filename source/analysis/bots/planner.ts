// What master does outside fights. A worth is on the scale of worth.ts, where a usual relic has 18.

import { hasMoreToFind } from '../../campaign/map/fog';
import { placesOf } from '../../campaign/map/places';
import type { Offer } from '../../campaign/model/content';
import { hasRoutes } from '../../campaign/model/features';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { campaignRules } from '../../campaign/rules';
import { at, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { samePoint, TILE } from '../../dungeon/level';
import { legalActions, reduceDungeon } from '../../dungeon/rule-set';
import type { Bot } from './play';
import { RoutePlanner, type Stop } from './route';
import { type Opponent, opponentsOnFloor, sparringPartners, type TrialResult, tryFight } from './trials';

/** One of the things that could be chosen. */
export interface Candidate {
  readonly action: Action;
  readonly worth: number;
  /** The health lost in a trial fight after choosing it, on average. */
  readonly trialHealth?: number;
}

export interface Plan {
  readonly action: Action;
  /** Among offers or recruits: all that were weighed, the best first. */
  readonly candidates?: readonly Candidate[];
  /** On the map: the places to visit before the boss or the stairs, in order, and the fights to leave alone. */
  readonly route?: readonly Stop[];
  readonly avoided?: readonly Stop[];
  /** The trial against this floor's boss or, once that is dead, against one that the next floor may have. */
  readonly bossTrial?: TrialResult;
}

/** The trial fights for each lesson and each relic on offer, and the worth of losing 1% less in them. */
const TRIALS = { lesson: 2, relic: 3 };
const TRIAL_WEIGHT = 0.6;
/** Added to each loss, so that a few points do not look like a great difference between easy trials. */
const SMALL_LOSS = 10;

export function planOutsideFights(bot: Bot<CampaignState>, state: CampaignState): Plan {
  const actions = legalActions(campaignRules, state);
  if (state.phase === 'muster') return planMuster(bot, state, actions);
  if (state.phase !== 'explore') return planOffer(bot, state, actions);
  if (!hasRoutes(state.content) && hasMoreToFind(state)) return { action: { verb: 'explore' } };
  const floor = new RoutePlanner(bot, state);
  const places = placesOf(state);
  const { stops } = floor.bestRoute();
  const exit = places.find(({ tile }) => tile === (isSealed(state) ? TILE.boss : TILE.stairs));
  const shop = floor.shopToReturnTo(places);
  const route = shop && !stops.some(({ trial }) => trial) ? [...stops, shop] : stops;
  const goal = route[0]?.place ?? exit;
  const target = places.findIndex((place) => goal && samePoint(place, goal)) + 1;
  return {
    action: target > 0 ? { verb: 'go', target } : at(actions, 0),
    route,
    avoided: floor.stops.filter((stop) => stop.trial && !route.includes(stop)),
    bossTrial: floor.bossTrial,
  };
}

/** A full party sets out as it is. A free place goes to whoever does best in trials. */
function planMuster(bot: Bot<CampaignState>, state: CampaignState, actions: readonly Action[]): Plan {
  const recruits = actions.filter(({ verb }) => verb === 'recruit');
  if (recruits.length === 0) return { action: at(actions, 0) };
  const opponents = opponentsOnFloor(state, 0, 0).slice(0, 3);
  const candidates = recruits
    .map((action) => {
      const trial = tryAfter(bot, state, action, opponents);
      return { action, ...trial, worth: -trial.trialLoss };
    })
    .sort((one, other) => other.worth - one.worth);
  return { action: at(candidates, 0).action, candidates };
}

/** Offers are weighed by their numbers. Relics and lessons that are worth their price are then tried against each other. */
function planOffer(bot: Bot<CampaignState>, state: CampaignState, actions: readonly Action[]): Plan {
  const floor = new RoutePlanner(bot, state);
  const offerOf = (action: Action): Offer => at(state.offers, indexOf(action));
  const isDeal = ({ id }: Offer): boolean => 'outcomes' in goodsOf(state.content, id);
  // The way to a camp was planned for what it gives, so leaving it unused would only lead back.
  const leaving = state.phase === 'camp' ? -Infinity : 0;
  const weighed = actions.map((action) => ({
    action,
    worth: action.verb === 'take' ? floor.worthOf(offerOf(action)) : leaving,
  }));
  const rivals = weighed.filter(
    ({ action, worth }) =>
      action.verb === 'take' && !isDeal(offerOf(action)) && (worth > 0 || offerOf(action).price === 0),
  );
  const candidates = [
    ...(rivals.length > 1 ? tryRivals(bot, state, rivals) : rivals),
    ...weighed.filter((each) => !rivals.includes(each)),
  ].sort((one, other) => other.worth - one.worth);
  return {
    action: at(candidates, 0).action,
    candidates,
    bossTrial: state.offers.some(isDeal) ? floor.bossTrial : undefined,
  };
}

/** Each gains or loses worth by how its trials went against the average of all. */
function tryRivals(bot: Bot<CampaignState>, state: CampaignState, rivals: readonly Candidate[]): Candidate[] {
  const opponents = sparringPartners(state, 0, TRIALS[state.phase === 'lesson' ? 'lesson' : 'relic']);
  const tried = rivals.map((each) => ({ ...each, ...tryAfter(bot, state, each.action, opponents) }));
  const percent = ({ trialLoss }: { trialLoss: number }): number => 100 * Math.log(trialLoss + SMALL_LOSS);
  const usual = sum(tried, percent) / tried.length;
  return tried.map((each) => ({ ...each, worth: each.worth + TRIAL_WEIGHT * (usual - percent(each)) }));
}

function tryAfter(
  bot: Bot<CampaignState>,
  state: CampaignState,
  action: Action,
  opponents: readonly Opponent[],
): { trialHealth: number; trialLoss: number } {
  const after = reduceDungeon(campaignRules, state, action).state;
  const results = opponents.map((opponent, luck) => tryFight(bot, after, opponent, luck));
  return {
    trialHealth: sum(results, ({ health }) => health) / results.length,
    trialLoss: sum(results, ({ loss }) => loss) / results.length,
  };
}
