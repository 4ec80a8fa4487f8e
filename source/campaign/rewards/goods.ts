// All that can be on offer, and what comes of taking it.

import { PLAY_LIMITS } from '../../core/limits';
import { clamp, lastOf, remember } from '../../core/lists';
import { shiftFocus } from '../fight/focus';
import { diceFor } from '../map/floor-plan';
import { spareTorches } from '../map/route';
import { ALL_READY, type Hero } from '../model/bodies';
import { type Content, lookUp, type MapEvent, type Offer, type Outcome, type Relic } from '../model/content';
import { bonusOf, boostsOf } from '../model/relics';
import { type Lesson, lessonsOf, openLessons } from '../model/skills';
import { type CampaignChange, type CampaignState, isSealed } from '../model/state';
import { HeldStatuses } from '../model/statuses';

/** A service, or a choice in an event. */
interface Deal {
  readonly id: string;
  readonly name: string;
  readonly outcomes: readonly Outcome[];
}

/** Anything that can be on offer. */
export type Goods = Relic | Deal | Lesson;

const catalogues = new WeakMap<Content, Map<string, Goods>>();

export function allGoods(content: Content): ReadonlyMap<string, Goods> {
  return remember(catalogues, content, () => {
    const goods: Goods[] = [
      ...content.relics,
      ...content.services.map(({ id, name, ...outcome }) => ({ id, name, outcomes: [outcome] })),
      ...(content.scenes ?? []).flatMap(optionsOf),
      ...content.classes.flatMap(lessonsOf),
    ];
    return new Map(goods.map((each) => [each.id, each]));
  });
}

export function goodsOf(content: Content, id: string): Goods {
  const goods = allGoods(content).get(id);
  if (!goods) throw new RangeError(`The campaign has nothing called "${id}"`);
  return goods;
}

export function optionsOf({ id, options }: MapEvent): (Deal & Offer)[] {
  return options.map((option, index) => ({ ...option, id: `${id}-${index + 1}` }));
}

const OUTCOME_RULES: Readonly<Record<Outcome['does'], (change: CampaignChange, amount: number) => void>> = {
  heal: healParty,
  hurt: (change, percent) => healParty(change, -percent),
  grow: (change, health) => growParty(change, health, 0),
  power: (change, power) => growParty(change, 0, power),
  raise: raiseLastFallen,
  treasure: (change, amount) => (change.party = change.party.gaining(amount)),
  torches: (change, amount) =>
    change.set({ torches: clamp(change.current.torches + amount, 0, PLAY_LIMITS.supply) }),
  focus: shiftFocus,
  relic: findRelic,
  forfeit: forfeitRelic,
  reward: (change) => offerReward(change),
  lesson: (change) => offerLesson(change),
};

/** What an offer takes that the party does not have. */
export function lackFor(
  state: CampaignState,
  { id, price }: Offer,
): 'treasure' | 'raise' | 'forfeit' | 'torches' | 'use' | undefined {
  if (price > state.party.treasure) return 'treasure';
  const goods = goodsOf(state.content, id);
  for (const { does, amount } of 'outcomes' in goods ? goods.outcomes : []) {
    if (does === 'raise' && state.fallen.length === 0) return does;
    if (does === 'forfeit' && state.relics.length === 0) return does;
    if (does === 'torches' && spareTorches(state) + amount < 0) return does;
    if (does === 'torches' && !isSealed(state)) return 'use';
  }
  return undefined;
}

export function takeOffer(change: CampaignChange, { id, price }: Offer): void {
  const goods = goodsOf(change.current.content, id);
  change.party = change.party.gaining(-price);
  change.emit({ type: 'took', name: goods.name, price });
  if ('outcomes' in goods) for (const outcome of goods.outcomes) bringAbout(change, outcome);
  else if ('pupil' in goods) learn(change, goods);
  else gainRelic(change, goods);
}

export function offerReward(change: CampaignChange): void {
  offerAmong(change, 'reward', change.current.pool);
}

export function offerStarterRelic(change: CampaignChange): void {
  const { pool, content } = change.current;
  const starters = pool.filter((id) => lookUp(content.relics, id).starter);
  offerAmong(change, 'reward', starters.length > 0 ? starters : pool);
}

/** Offers the pupil's lessons, or everyone's if there is no pupil who can still learn. */
export function offerLesson(change: CampaignChange, pupil?: string): void {
  const { current } = change;
  const open = current.party.members.flatMap(({ kind }) => openLessons(current, kind));
  const own = open.filter((lesson) => lesson.pupil.id === pupil);
  const ids = (own.length > 0 ? own : open).map(({ id }) => id);
  offerAmong(change, 'lesson', ids);
}

export function forFree(id: string): Offer {
  return { id, price: 0 };
}

export function choicesOnOffer(state: CampaignState): number {
  return clamp(state.content.relicsOnOffer + bonusOf(state, 'choices'), 1, PLAY_LIMITS.offers);
}

/** What a lesson's pupil gains besides. */
export function growthOf(state: CampaignState): { health: number; power: number } {
  const { health = 0, power = 0 } = state.content.growth ?? {};
  return { health, power: power + bonusOf(state, 'study') };
}

function offerAmong(change: CampaignChange, phase: 'reward' | 'lesson', ids: readonly string[]): void {
  if (ids.length === 0) return;
  const { seed, depth, position } = change.current;
  const dice = diceFor(seed, depth, `${phase} ${position.x},${position.y}`);
  change.set({ phase, offers: dice.draw(ids, choicesOnOffer(change.current)).map(forFree) });
}

function bringAbout(change: CampaignChange, outcome: Outcome): void {
  const happened = outcome.chance === undefined || change.dice.chance(outcome.chance);
  if (outcome.chance !== undefined) change.emit({ type: 'gamble', outcome, happened });
  if (happened) OUTCOME_RULES[outcome.does](change, outcome.amount);
}

function learn(change: CampaignChange, { id, pupil }: Lesson): void {
  const { health, power } = growthOf(change.current);
  change.set({ learned: [...change.current.learned, id] });
  change.party = change.party.map((member) =>
    member.kind === pupil.id ? member.grown(health, power) : member,
  );
}

function gainRelic(change: CampaignChange, relic: Relic): void {
  const { content, relics, pool, stock } = change.current;
  change.set({ relics: [...relics, relic.id] });
  if (content.uniqueRelics)
    change.set({
      pool: pool.filter((id) => id !== relic.id),
      stock: stock && stock.filter(({ id }) => id !== relic.id),
    });
  applyAtOnce(change, relic, 1);
}

function findRelic(change: CampaignChange): void {
  const { content, pool } = change.current;
  const relics = pool.map((id) => lookUp(content.relics, id));
  const findable = relics.filter(({ drawback }) => !(drawback && content.safeFinds));
  if (findable.length === 0) return;
  const relic = change.dice.pick(findable);
  change.emit({ type: 'found', name: relic.name });
  gainRelic(change, relic);
}

function forfeitRelic(change: CampaignChange): void {
  const { content, relics } = change.current;
  if (relics.length === 0) return;
  const relic = lookUp(content.relics, lastOf(relics));
  change.emit({ type: 'forfeited', name: relic.name });
  change.set({ relics: relics.slice(0, -1) });
  applyAtOnce(change, relic, -1);
}

/** Most bonuses are looked up when they matter. These change the party as a relic comes or goes. */
function applyAtOnce(change: CampaignChange, relic: Relic, sign: number): void {
  for (const { bonus, amount } of boostsOf(relic)) {
    if (bonus === 'health') OUTCOME_RULES.grow(change, sign * amount);
    if (bonus === 'torches') OUTCOME_RULES.torches(change, sign * amount);
    if (bonus === 'focus') OUTCOME_RULES.focus(change, 0);
  }
}

/** Statuses and cooldowns end with the fight, and one at death's door steps back from it. */
export function outOfFight(member: Hero): Hero {
  return member
    .withStatuses(HeldStatuses.NONE)
    .withCooldowns(ALL_READY)
    .withHealth(Math.max(1, member.health));
}

export function healParty(change: CampaignChange, percent: number): void {
  change.party = change.party.map((member) => healed(member, percent));
}

/** The fallen grow too, so that one who is raised has not been left behind. */
export function growParty(change: CampaignChange, health: number, power: number): void {
  const grown = (member: Hero): Hero => member.grown(Math.max(health, 1 - member.maxHealth), power);
  change.party = change.party.map((member) => outOfFight(grown(member)));
  change.set({ fallen: change.current.fallen.map((member) => grown(member).withHealth(0)) });
}

function raiseLastFallen(change: CampaignChange, percent: number): void {
  const { fallen } = change.current;
  const member = fallen.at(-1);
  if (!member || change.party.isFull) return;
  change.party = change.party.joinedBy(outOfFight(healed(member, percent)));
  change.set({ fallen: fallen.slice(0, -1) });
  change.emit({ type: 'raised', who: member.who });
}

/** A negative percentage hurts the member, but never kills. */
function healed(member: Hero, percent: number): Hero {
  return member.withHealth(Math.max(1, member.health + Math.ceil((member.maxHealth * percent) / 100)));
}
