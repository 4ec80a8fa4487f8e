import { PLAY_LIMITS } from '../../core/limits';
import { clamp, remember } from '../../core/lists';
import { Identity } from '../../dungeon/combatant';
import { NOBODY } from './bodies';
import { type Bonus, type Boost, lookUp, type Relic, type Trigger, type TriggeredRelic } from './content';
import type { Move } from './moves';
import type { CampaignState } from './state';

interface HeldTrigger {
  readonly who: Identity;
  readonly relic: TriggeredRelic;
  /** Its move for each size of trigger that it has answered. */
  readonly moves: Map<number, Move>;
}

/** All that the held relics and the difficulty add up to. */
export interface RelicIndex extends Pick<CampaignState, 'content' | 'difficulty'> {
  readonly bonuses: ReadonlyMap<Bonus, number>;
  readonly triggers: ReadonlyMap<Trigger, readonly HeldTrigger[]>;
}

// An index is asked for on every blow, and the list of relics rarely changes.
const indexes = new WeakMap<readonly string[], RelicIndex>();

export function bonusOf(state: CampaignState, bonus: Bonus): number {
  return relicIndexOf(state).bonuses.get(bonus) ?? 0;
}

export function relicsTriggeredBy(state: CampaignState, trigger: Trigger): readonly HeldTrigger[] {
  return relicIndexOf(state).triggers.get(trigger) ?? [];
}

/** An amount, changed by a bonus that is in percent. */
export function adjusted(state: CampaignState, bonus: Bonus, amount: number): number {
  return clamp(Math.round(amount * (1 + bonusOf(state, bonus) / 100)), 0, PLAY_LIMITS.amount);
}

export function boostsOf(relic: Relic): Boost[] {
  return ['bonus' in relic ? relic : undefined, relic.perk, relic.drawback].flatMap((boost) => boost ?? []);
}

/** The rules of the ladder that are in force. */
export function difficultyRules({ content, difficulty }: CampaignState): readonly Relic[] {
  return content.ladder?.slice(0, difficulty) ?? [];
}

/** The same object for as long as the relics, the content and the difficulty are the same. */
export function relicIndexOf(state: CampaignState): RelicIndex {
  let index = indexes.get(state.relics);
  if (index?.content !== state.content || index.difficulty !== state.difficulty)
    indexes.set(state.relics, (index = indexRelics(state)));
  return index;
}

function indexRelics(state: CampaignState): RelicIndex {
  const held = state.relics.map((id) => lookUp(state.content.relics, id));
  const bonuses = new Map<Bonus, number>();
  const triggers = new Map<Trigger, HeldTrigger[]>();
  for (const relic of [...held, ...(state.content.houseRules ?? []), ...difficultyRules(state)]) {
    for (const { bonus, amount } of boostsOf(relic)) bonuses.set(bonus, (bonuses.get(bonus) ?? 0) + amount);
    if ('on' in relic)
      remember(triggers, relic.on, () => []).push({
        who: new Identity('party', NOBODY, relic.id, relic.name),
        relic,
        moves: new Map(),
      });
  }
  return { content: state.content, difficulty: state.difficulty, bonuses, triggers };
}

export function mostFocus(state: CampaignState): number {
  return clamp((state.content.focus?.most ?? 0) + bonusOf(state, 'focus'), 0, PLAY_LIMITS.supply);
}

/** The full health that a visit to death's door costs. */
export function scarOf(state: CampaignState): number {
  return state.content.scar + bonusOf(state, 'scar');
}

/** What beating a boss heals, in percent of full health. */
export function healingAfterBoss(state: CampaignState): number {
  return state.content.afterBoss.healing + bonusOf(state, 'rest');
}
