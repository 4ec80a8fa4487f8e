// The best way through the rest of a floor, from trial fights. Worths are on the scale of worth.ts.

import { spawnGroup } from '../../campaign/fight/spawning';
import { lairAt, needsTorch, type Place, placesOf } from '../../campaign/map/places';
import { isInReach, isStop, type Room, roomsOf } from '../../campaign/map/route';
import { lookUp, type Offer, type Outcome } from '../../campaign/model/content';
import { hasRoutes } from '../../campaign/model/features';
import { adjusted } from '../../campaign/model/relics';
import { type CampaignChange, type CampaignState, isLastFloor, isSealed } from '../../campaign/model/state';
import { forFree, lackFor } from '../../campaign/rewards/goods';
import { campaignFight } from '../../campaign/rules';
import { at, clamp, sum } from '../../core/lists';
import { Change } from '../../dungeon/change';
import { fullHealthOf } from '../../dungeon/combatant';
import { samePoint, TILE } from '../../dungeon/level';
import type { Bot } from './play';
import { opponentAt, sparringPartners, type TrialResult, tryFight } from './trials';
import { bestWalk, type Means, meansOfParty, type Visit } from './walks';
import { coinOf, RELIC, worthOfOffer, worthOfOutcome } from './worth';

/** A place on the way through a floor. */
export interface Stop {
  readonly place: Place;
  /** For a fight: how it went in a trial, and what it gives. */
  readonly trial?: TrialResult;
  readonly prize?: 'relic' | 'lesson';
  readonly treasure: number;
}

interface Route {
  readonly stops: readonly Stop[];
  readonly worth: number;
}

/** Master loses about this share of what its quick play loses in a trial. */
const CAREFUL_PLAY = 0.8;
/** The worth of an event before it is seen, of the best relic in a shop, and of leaving a floor at full health. */
const EVENT = 9;
const SHOP_RELIC = 1.3 * RELIC;
const FULL_HEALTH = 15;
/** The worth of being spared a fight that would cost all the health that is left. On the last floor it is threefold. */
const DANGER = 35;
/** Each place more doubles the routes to weigh. */
const MOST_OF_A_KIND = 3;

/** Weighs the ways through the rest of a floor. Trials are fought only once they are needed. */
export class RoutePlanner {
  private knownBossTrial: TrialResult | undefined;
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
    return (this.knownBossTrial ??= tryFight(bot, state, at(sparringPartners(state, 0, 1), 0)));
  }

  /** In the order in which they would be visited: fights from the cheapest, then events, and the shop with the spoils. */
  get stops(): readonly Stop[] {
    const { state } = this;
    const rank = ({ place, trial }: Stop): number => trial?.loss ?? (place.tile === TILE.event ? 1e6 : 2e6);
    const isHere = (place: Place): boolean => state.phase !== 'explore' && samePoint(place, state.position);
    return (this.knownStops ??= (
      hasRoutes(state.content) ? roomsOf(state).filter((room) => isInReach(state, room)) : placesOf(state)
    )
      .filter((place) => !isHere(place))
      .flatMap((place) => this.stopAt(place) ?? [])
      .sort((one, other) => rank(one) - rank(other)));
  }

  /** Above 0 if it is better than leaving. Health and torches are worth what they change about the route. */
  worthOf(offer: Offer): number {
    const { state } = this;
    const spent = state.phase === 'camp' && needsTorch(state, TILE.camp) ? 1 : 0;
    const before = { ...meansOfParty(state), torches: state.torches - spent };
    const gainFrom = (change: Partial<Means>): number =>
      this.bestRoute({ ...before, ...change }).worth - this.bestRoute(before).worth;
    return worthOfOffer(state, offer, (outcome) => {
      const { does, amount } = outcome;
      if (does === 'heal' || does === 'hurt')
        return gainFrom({ health: this.healed(before.health, does === 'heal' ? amount : -amount) });
      return does === 'torches'
        ? gainFrom({ torches: before.torches + amount })
        : worthOfOutcome(state, outcome);
    });
  }

  /** A shop that was visited costs nothing more, and is worth the walk if something in it would be bought. */
  shopToReturnTo(places: readonly Place[]): Stop | undefined {
    const { bot, state } = this;
    const place = places.find(({ tile }) => tile === TILE.shop);
    if (!place || !state.stock || (hasRoutes(state.content) && !samePoint(place, state.position)))
      return undefined;
    const there = new RoutePlanner(bot, { ...state, phase: 'shop', position: place });
    const isWanted = (offer: Offer): boolean => !lackFor(state, offer) && there.worthOf(offer) > 0;
    return state.stock.some(isWanted) ? { place, treasure: 0 } : undefined;
  }

  /** Each stop is made or left out, in their order, and the camp may come before any fight or at the end. */
  bestRoute(means: Means = meansOfParty(this.state)): Route {
    if (hasRoutes(this.state.content)) return this.bestWalk(means);
    const camp = this.stops.find(({ place }) => place.tile === TILE.camp);
    const others = this.stops.filter(
      ({ place: { tile } }, index, all) =>
        tile !== TILE.camp &&
        all.slice(0, index).filter(({ place }) => place.tile === tile).length < MOST_OF_A_KIND,
    );
    const { rest, instead } = this.campOffers();
    const search = (next: number, now: Means, unusedCamp: Stop | undefined): Route => {
      const stop = others[next];
      let route = stop ? search(next + 1, now, unusedCamp) : { stops: [], worth: this.worthAtExit(now) };
      const consider = (first: Stop, { gain, after }: Visit, then: number): void => {
        const torches = now.torches - (needsTorch(this.state, first.place.tile) ? 1 : 0);
        if (torches < 0) return;
        const onward = search(then, { ...after, torches }, first === camp ? undefined : unusedCamp);
        if (gain + onward.worth > route.worth)
          route = { stops: [first, ...onward.stops], worth: gain + onward.worth };
      };
      if (stop) consider(stop, this.visit(stop, now), next + 1);
      if (unusedCamp && !stop) consider(unusedCamp, { gain: instead, after: now }, next);
      if (unusedCamp && (!stop || stop.trial)) consider(unusedCamp, this.rest(now, rest), next);
      return route;
    };
    return search(0, means, camp);
  }

  /** Among rooms and doors, the order is the map's. A room that is unseen counts as an event. */
  private bestWalk(means: Means): Route {
    const { rest, instead } = this.campOffers();
    const stops = new Map<Place, Stop>(this.stops.map((stop) => [stop.place, stop]));
    const visits = (room: Room, now: Means): Visit[] => {
      const stop = stops.get(room);
      if (!stop) return [{ gain: room.tile === TILE.unseen ? EVENT : 0, after: now }];
      return room.tile === TILE.camp
        ? [{ gain: instead, after: now }, this.rest(now, rest)]
        : [this.visit(stop, now)];
    };
    const { rooms, worth } = bestWalk(this.state, means, visits, (now) => this.worthAtExit(now));
    const visited = [...new Set(rooms)].filter(
      (room) => isStop(this.state, room) && !samePoint(room, this.state.position),
    );
    return { stops: visited.map((place) => stops.get(place) ?? { place, treasure: 0 }), worth };
  }

  private visit(stop: Stop, now: Means): Visit {
    const health = Math.max(1, now.health - CAREFUL_PLAY * (stop.trial?.health ?? 0));
    return {
      gain: this.gainAt(stop, now),
      after: { ...now, health, treasure: now.treasure + stop.treasure },
    };
  }

  private rest(now: Means, percent: number): Visit {
    return { gain: 0, after: { ...now, health: this.healed(now.health, percent) } };
  }

  private stopAt(place: Place): Stop | undefined {
    const { bot, state } = this;
    const { tile } = place;
    const lair = (tile === TILE.monster || tile === TILE.elite) && lairAt(state, place);
    if (!lair) {
      const isOfUse =
        tile === TILE.event ||
        (tile === TILE.shop && !state.stock) ||
        (tile === TILE.camp && state.content.camp.some((id) => !lackFor(state, forFree(id))));
      return isOfUse ? { place, treasure: 0 } : undefined;
    }
    // What a fight gives is found out by winning it on a copy.
    const won: CampaignChange = new Change({ ...state, phase: 'explore', position: place });
    const spoils = sum(spawnGroup(state, lair.group), ({ reward }) => reward);
    campaignFight.prevailed(won, spoils);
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
        1 + Math.min(2, Math.floor(now.treasure / price)) * Math.max(0, SHOP_RELIC - price * coinOf(state))
      );
    }
    const worth = prize
      ? worthOfOutcome(state, { does: prize === 'relic' ? 'reward' : prize, amount: 1 })
      : 0;
    return worth + treasure * coinOf(state) - this.dangerOf(trial.loss, now.health);
  }

  private worthAtExit({ health }: Means): number {
    const { state, fullHealth } = this;
    const danger = this.dangerOf(this.bossTrial.loss, isSealed(state) ? health : health + fullHealth);
    return (isLastFloor(state) ? 0 : (FULL_HEALTH * health) / fullHealth) - danger;
  }

  private healed(health: number, percent: number): number {
    return clamp(health + (this.fullHealth * percent) / 100, this.state.party.size, this.fullHealth);
  }

  /** What it is worth to be spared a fight. The fewer floors are left to grow for, the more that counts. */
  private dangerOf(loss: number, health: number): number {
    const { content, depth } = this.state;
    const share = loss / Math.max(1, health);
    const urgency = 1 + 2 / (content.floors.length - depth) ** 2;
    return DANGER * urgency * (share < 1 ? share ** 3 : 1 + 3 * Math.log(share));
  }
}
