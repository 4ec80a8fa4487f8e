import { at } from '../core/lists';
import { lookUp } from './catalogue';
import type { Offer, Relic } from './content';
import type { Outcome } from './features';
import { diceFor } from './floor-plan';
import { shiftFocus } from './focus';
import { goodsOf } from './goods';
import { bonusOf, boostsOf } from './holdings';
import { type Lesson, openLessons } from './lessons';
import { isSealed } from './places';
import { growParty, healParty, raiseLastFallen } from './services';
import type { CampaignChange, CampaignState } from './state';

// What comes of taking an offer.

const OUTCOMES: Readonly<Record<Outcome['does'], (change: CampaignChange, amount: number) => void>> = {
  heal: healParty,
  hurt: (change, percent) => healParty(change, -percent),
  grow: (change, health) => growParty(change, health, 0),
  power: (change, power) => growParty(change, 0, power),
  raise: raiseLastFallen,
  treasure: (change, amount) => (change.party = change.party.gaining(amount)),
  torches: (change, amount) => change.set({ torches: Math.max(0, change.current.torches + amount) }),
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
    if (does === 'torches' && state.torches + amount < 0) return does;
    if (does === 'torches' && !isSealed(state)) return 'use';
  }
  return undefined;
}

export function take(change: CampaignChange, { id, price }: Offer): void {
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

/** For anyone, if there is no pupil or none who can still learn. */
export function offerLesson(change: CampaignChange, pupil?: string): void {
  const { current } = change;
  const open = current.party.members.flatMap(({ kind }) => openLessons(current, kind));
  const own = open.filter((lesson) => lesson.pupil.id === pupil);
  const ids = (own.length > 0 ? own : open).map(({ id }) => id);
  if (ids.length > 0) offerAmong(change, 'lesson', ids);
}

export function forFree(id: string): Offer {
  return { id, price: 0 };
}

export function choicesOnOffer(state: CampaignState): number {
  return state.content.relicsOnOffer + bonusOf(state, 'choices');
}

/** What a lesson's pupil gains besides. */
export function growthOf(state: CampaignState): { health: number; power: number } {
  const { health = 0, power = 0 } = state.content.growth ?? {};
  return { health, power: power + bonusOf(state, 'study') };
}

function offerAmong(change: CampaignChange, phase: 'reward' | 'lesson', ids: readonly string[]): void {
  const { seed, depth, position } = change.current;
  const dice = diceFor(seed, depth, `${phase} ${position.x},${position.y}`);
  change.set({ phase, offers: dice.draw(ids, choicesOnOffer(change.current)).map(forFree) });
}

function bringAbout(change: CampaignChange, outcome: Outcome): void {
  const happened = outcome.chance === undefined || change.dice.chance(outcome.chance);
  if (outcome.chance !== undefined) change.emit({ type: 'gamble', outcome, happened });
  if (happened) OUTCOMES[outcome.does](change, outcome.amount);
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
  const relic = change.dice.pick(relics.filter(({ drawback }) => !(drawback && content.safeFinds)));
  change.emit({ type: 'found', name: relic.name });
  gainRelic(change, relic);
}

function forfeitRelic(change: CampaignChange): void {
  const { content, relics } = change.current;
  const relic = lookUp(content.relics, at(relics, relics.length - 1));
  change.emit({ type: 'forfeited', name: relic.name });
  change.set({ relics: relics.slice(0, -1) });
  applyAtOnce(change, relic, -1);
}

/** Most bonuses are looked up when they matter. These change the party as a relic comes or goes. */
function applyAtOnce(change: CampaignChange, relic: Relic, sign: number): void {
  for (const { bonus, amount } of boostsOf(relic)) {
    if (bonus === 'health') OUTCOMES.grow(change, sign * amount);
    if (bonus === 'torches') OUTCOMES.torches(change, sign * amount);
    if (bonus === 'focus') OUTCOMES.focus(change, 0);
  }
}
