// What master does outside fights. A worth is on the scale of worth.ts, where a usual relic has 18.

import { spawnGroup } from '../../campaign/fight/spawning';
import { hasMoreToFind } from '../../campaign/map/exploring';
import { bossLair, lairAt, needsTorch, type Place, placesOf } from '../../campaign/map/places';
import { lookUp, type Offer, type Outcome } from '../../campaign/model/content';
import { adjusted } from '../../campaign/model/relics';
import { type CampaignChange, type CampaignState, isSealed } from '../../campaign/model/state';
import { forFree, goodsOf, lackFor } from '../../campaign/rewards/goods';
import { campaignFight, campaignRules } from '../../campaign/rules';
import { LoadedDice } from '../../core/dice';
import { at, clamp, sum, times } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import { samePoint, TILE } from '../../dungeon/level';
import { legalActions, reduceDungeon } from '../../dungeon/rule-set';
import { coinOf, RELIC, worthOfOffer, worthOfOutcome } from './plan-with-torches';
import type { Bot } from './play';
import { fullHealthOf, healthOf } from './search';
import { type Opponent, opponentAt, opponentsAhead, type TrialResult, tryFight } from './trials';

/** A place on the way through a floor. */
export interface Stop {
  readonly place: Place;
  /** For a fight: how it went in a trial, and what it gives. */
  readonly trial?: TrialResult;
  readonly prize?: 'relic' | 'lesson';
  readonly treasure: number;
}

/** One of the things that could be chosen. */
export interface Candidate {
  readonly action: Action;
  readonly worth: number;
  /** The health lost in a trial fight after choosing it, on average. */
  readonly trialHealth?: number;
  /** The same with the fallen, the scars and any monsters left standing counted in. */
  readonly trialLoss?: number;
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

/** What the party has to spend on a floor. */
interface Means {
  readonly health: number;
  readonly torches: number;
  readonly treasure: number;
}

interface Route {
  readonly stops: readonly Stop[];
  readonly worth: number;
}

const LESSON_TRIALS = 2;
const RELIC_TRIALS = 3;
const TRIAL_WEIGHT = 60;
const CAREFUL_PLAY = 0.8;
const SHOP_CHOICE = 1.3;
const FIGHT_RISK = 1;
const FULL_HEALTH = 15;
const DANGER = 40;
const EVENT = 9;

export function planOutsideFights(bot: Bot<CampaignState>, state: CampaignState): Plan {
  const actions = legalActions(campaignRules, state);
  if (state.phase === 'muster') return planMuster(bot, state, actions);
  if (state.phase !== 'explore') return planOffer(bot, state, actions);
  if (hasMoreToFind(state)) return { action: { verb: 'explore' } };
  const floor = new FloorPlanner(bot, state);
  const places = placesOf(state);
  const { stops } = floor.bestRoute(meansOf(state));
  const exit = places.find(({ tile }) => tile === (isSealed(state) ? TILE.boss : TILE.stairs));
  const shop = floor.shopToReturnTo(places);
  const route = shop && !stops.some(({ trial }) => trial) ? [...stops, shop] : stops;
  const goal = route[0]?.place ?? exit;
  return {
    action: goal
      ? { verb: 'go', target: places.findIndex((place) => samePoint(place, goal)) + 1 }
      : at(actions, 0),
    route,
    avoided: floor.stops.filter((stop) => stop.trial && !route.includes(stop)),
    bossTrial: floor.bossTrial,
  };
}

/** A full party sets out as it is. A free place goes to whoever does best in trials. */
function planMuster(bot: Bot<CampaignState>, state: CampaignState, actions: readonly Action[]): Plan {
  const recruits = actions.filter(({ verb }) => verb === 'recruit');
  if (recruits.length === 0) return { action: at(actions, 0) };
  const opponents = opponentsAhead({ ...state, depth: -1 }, 0).slice(0, 3);
  const candidates = recruits
    .map((action) => {
      const trial = tryAfter(bot, state, action, opponents);
      return { action, ...trial, worth: -trial.trialLoss };
    })
    .sort((one, other) => other.worth - one.worth);
  return { action: at(candidates, 0).action, candidates };
}

/** What is worth its price by its numbers is then tried out, and the trial has its say on top. */
function planOffer(bot: Bot<CampaignState>, state: CampaignState, actions: readonly Action[]): Plan {
  const floor = new FloorPlanner(bot, state);
  const weighed = actions.map((action): Candidate => {
    const offer = action.verb === 'take' && at(state.offers, indexOf(action));
    // The way to a camp is planned for what it gives, so leaving it unused would only lead back.
    return { action, worth: offer ? floor.worthOf(offer) : state.phase === 'camp' ? -Infinity : 0 };
  });
  const isTriable = ({ action, worth }: Candidate): boolean =>
    action.verb === 'take' &&
    (worth > 0 || at(state.offers, indexOf(action)).price === 0) &&
    !('outcomes' in goodsOf(state.content, at(state.offers, indexOf(action)).id));
  const triable = weighed.filter(isTriable);
  const opponents =
    triable.length > 1
      ? sparringPartners(state, 0, state.phase === 'lesson' ? LESSON_TRIALS : RELIC_TRIALS)
      : [];
  const tried =
    opponents.length === 0
      ? []
      : triable.map((each) => ({ ...each, ...tryAfter(bot, state, each.action, opponents) }));
  const usual = sum(tried, ({ trialLoss }) => Math.log(trialLoss + 10)) / tried.length;
  const candidates = weighed
    .map((each) => {
      const trial = tried.find(({ action }) => action === each.action);
      return trial
        ? { ...trial, worth: trial.worth + TRIAL_WEIGHT * (usual - Math.log(trial.trialLoss + 10)) }
        : each;
    })
    .sort((one, other) => other.worth - one.worth);
  return { action: at(candidates, 0).action, candidates, bossTrial: floor.knownBossTrial };
}

/** The boss that is to come, and then groups of the next floor. */
export function sparringPartners(state: CampaignState, draw: number, count: number): Opponent[] {
  const boss = bossLair(state);
  const ahead = opponentsAhead(state, draw);
  if (boss && state.depth === state.content.floors.length - 1)
    return times(count, () => opponentAt(state, boss));
  return ahead.slice(0, count);
}

export function tryAfter(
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

function meansOf({ party, torches }: CampaignState): Means {
  return { health: healthOf(party), torches, treasure: party.treasure };
}

/** Weighs the ways through the rest of a floor. Trials are fought only once they are needed. */
class FloorPlanner {
  knownBossTrial: TrialResult | undefined;
  private knownStops: readonly Stop[] | undefined;
  private readonly fullHealth: number;

  constructor(
    private readonly bot: Bot<CampaignState>,
    private readonly state: CampaignState,
  ) {
    this.fullHealth = fullHealthOf(state.party);
  }

  get bossTrial(): TrialResult {
    const { bot, state } = this;
    const lair = bossLair(state);
    return (this.knownBossTrial ??= tryFight(
      bot,
      state,
      lair ? opponentAt(state, lair) : at(opponentsAhead(state, 0), 0),
    ));
  }

  /** In the order in which they would be visited: fights from the cheapest, then events, and the shop with the spoils. */
  get stops(): readonly Stop[] {
    const { state } = this;
    const rank = ({ place, trial }: Stop): number => trial?.loss ?? (place.tile === TILE.event ? 1e6 : 2e6);
    const isHere = (place: Place): boolean => state.phase !== 'explore' && samePoint(place, state.position);
    return (this.knownStops ??= placesOf(state)
      .filter((place) => !isHere(place))
      .flatMap((place) => this.stopAt(place) ?? [])
      .sort((one, other) => rank(one) - rank(other)));
  }

  /** Above 0 if it is better than leaving. Health and torches are worth what they change about the route. */
  worthOf(offer: Offer): number {
    const { state } = this;
    const goods = goodsOf(state.content, offer.id);
    if (!('outcomes' in goods)) return worthOfOffer(state, offer);
    const spent = state.phase === 'camp' && needsTorch(state, TILE.camp) ? 1 : 0;
    const before = { ...meansOf(state), torches: state.torches - spent };
    const gainFrom = (change: Partial<Means>): number =>
      this.bestRoute({ ...before, ...change }).worth - this.bestRoute(before).worth;
    const worthOfOne = (outcome: Outcome): number => {
      const { does, amount } = outcome;
      if (does === 'heal' || does === 'hurt')
        return gainFrom({ health: this.healed(before.health, does === 'heal' ? amount : -amount) });
      return does === 'torches'
        ? gainFrom({ torches: before.torches + amount })
        : worthOfOutcome(state, outcome);
    };
    return (
      sum(goods.outcomes, (each) => (worthOfOne(each) * (each.chance ?? 100)) / 100) -
      offer.price * coinOf(state)
    );
  }

  shopToReturnTo(places: readonly Place[]): Stop | undefined {
    const { bot, state } = this;
    const place = places.find(({ tile }) => tile === TILE.shop);
    if (!place || !state.stock) return undefined;
    const there = new FloorPlanner(bot, { ...state, phase: 'shop', position: place });
    const isWanted = (offer: Offer): boolean => !lackFor(state, offer) && there.worthOf(offer) > 0;
    return state.stock.some(isWanted) ? { place, treasure: 0 } : undefined;
  }

  bestRoute(means: Means): Route {
    const camp = this.stops.find(({ place }) => place.tile === TILE.camp);
    const others = this.stops.filter((stop) => stop !== camp);
    const { rest, instead } = this.campOffers();
    const search = (next: number, now: Means, unusedCamp: Stop | undefined): Route => {
      const stop = others[next];
      let route = stop ? search(next + 1, now, unusedCamp) : { stops: [], worth: this.worthAtExit(now) };
      const consider = (first: Stop, gain: number, after: Means, then: number): void => {
        const torches = now.torches - (needsTorch(this.state, first.place.tile) ? 1 : 0);
        if (torches < 0) return;
        const onward = search(then, { ...after, torches }, first === camp ? undefined : unusedCamp);
        if (gain + onward.worth > route.worth)
          route = { stops: [first, ...onward.stops], worth: gain + onward.worth };
      };
      if (stop) {
        const health = Math.max(1, now.health - CAREFUL_PLAY * (stop.trial?.health ?? 0));
        consider(
          stop,
          this.gainAt(stop, now),
          { ...now, health, treasure: now.treasure + stop.treasure },
          next + 1,
        );
      }
      if (unusedCamp && !stop) consider(unusedCamp, instead, now, next);
      if (unusedCamp && (!stop || stop.trial))
        consider(unusedCamp, 0, { ...now, health: this.healed(now.health, rest) }, next);
      return route;
    };
    return search(0, means, camp);
  }

  private stopAt(place: Place): Stop | undefined {
    const { bot, state } = this;
    const { tile } = place;
    const lair = tile !== TILE.boss && lairAt(state, place);
    if (!lair) {
      const isOfUse =
        tile === TILE.event ||
        (tile === TILE.shop && !state.stock) ||
        (tile === TILE.camp && state.content.camp.some((id) => !lackFor(state, forFree(id))));
      return isOfUse ? { place, treasure: 0 } : undefined;
    }
    const won: CampaignChange = new Change(
      { ...state, phase: 'explore', position: place },
      new LoadedDice('highest'),
    );
    campaignFight.prevailed(
      won,
      sum(spawnGroup(state, lair.group), ({ reward }) => reward),
    );
    const { phase, party } = won.current;
    return {
      place,
      trial: tryFight(bot, state, opponentAt(state, lair)),
      prize: phase === 'reward' ? 'relic' : phase === 'lesson' ? phase : undefined,
      treasure: party.treasure - state.party.treasure,
    };
  }

  /** How much a rest heals, in percent, and the worth of the best other use of a camp. */
  private campOffers(): { rest: number; instead: number } {
    const { state } = this;
    const services = state.content.camp.map((id) => lookUp(state.content.services, id));
    const best = (heals: boolean, worth: (service: Outcome) => number): number =>
      Math.max(0, ...services.filter(({ does }) => (does === 'heal') === heals).map(worth));
    return {
      rest: best(true, ({ amount }) => amount),
      instead: best(false, (each) => worthOfOutcome(state, each)),
    };
  }

  private gainAt({ place, trial, prize, treasure }: Stop, now: Means): number {
    const { state } = this;
    if (place.tile === TILE.event) return EVENT;
    if (!trial) {
      const price = adjusted(state, 'prices', state.content.shop.relicPrice[1]);
      return (
        1 +
        Math.min(2, Math.floor(now.treasure / price)) *
          Math.max(0, SHOP_CHOICE * RELIC - price * coinOf(state))
      );
    }
    const worth = prize
      ? worthOfOutcome(state, { does: prize === 'relic' ? 'reward' : prize, amount: 1 })
      : 0;
    return worth + treasure * coinOf(state) - FIGHT_RISK * dangerOf(trial.loss, now.health);
  }

  private worthAtExit({ health }: Means): number {
    const isLast = this.state.depth === this.state.content.floors.length - 1;
    const danger = dangerOf(this.bossTrial.loss, isSealed(this.state) ? health : health + this.fullHealth);
    return (isLast ? 0 : (FULL_HEALTH * health) / this.fullHealth) - danger;
  }

  private healed(health: number, percent: number): number {
    return clamp(health + (this.fullHealth * percent) / 100, this.state.party.size, this.fullHealth);
  }
}

/** What it is worth to be spared a fight that would cost so much of the health that is left. */
function dangerOf(loss: number, health: number): number {
  const share = loss / Math.max(1, health);
  return DANGER * (share < 1 ? share ** 3 : 1 + 3 * Math.log(share));
}
