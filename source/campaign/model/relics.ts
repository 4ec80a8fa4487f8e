import { remember } from '../../core/lists';
import { Identity } from '../../dungeon/combatant';
import { NOBODY } from './bodies';
import { type Bonus, type Boost, lookUp, type Relic, type Trigger, type TriggeredRelic } from './content';
import type { CampaignState } from './state';

interface HeldTrigger {
  readonly who: Identity;
  readonly relic: TriggeredRelic;
}

interface RelicIndex {
  readonly bonuses: Map<Bonus, number>;
  readonly triggers: Map<Trigger, HeldTrigger[]>;
}

// Asked for on every blow, and the list of relics rarely changes.
const sorted = new WeakMap<readonly string[], RelicIndex>();

export function bonusOf(state: CampaignState, bonus: Bonus): number {
  return relicIndexOf(state).bonuses.get(bonus) ?? 0;
}

export function relicsTriggeredBy(state: CampaignState, trigger: Trigger): readonly HeldTrigger[] {
  return relicIndexOf(state).triggers.get(trigger) ?? [];
}

/** An amount, changed by a bonus that is in percent. */
export function adjusted(state: CampaignState, bonus: Bonus, amount: number): number {
  return Math.round(amount * (1 + bonusOf(state, bonus) / 100));
}

export function boostsOf(relic: Relic): Boost[] {
  return ['bonus' in relic ? relic : undefined, relic.perk, relic.drawback].flatMap((boost) => boost ?? []);
}

/** The rules of the ladder that are in force. */
export function difficultyRules({ content, difficulty }: CampaignState): readonly Relic[] {
  return content.ladder?.slice(0, difficulty) ?? [];
}

function relicIndexOf(state: CampaignState): RelicIndex {
  return remember(sorted, state.relics, () => indexRelics(state));
}

function indexRelics(state: CampaignState): RelicIndex {
  const held = state.relics.map((id) => lookUp(state.content.relics, id));
  const { bonuses, triggers }: RelicIndex = { bonuses: new Map(), triggers: new Map() };
  for (const relic of [...held, ...difficultyRules(state)]) {
    for (const { bonus, amount } of boostsOf(relic)) bonuses.set(bonus, (bonuses.get(bonus) ?? 0) + amount);
    if ('on' in relic)
      remember(triggers, relic.on, () => []).push({
        who: new Identity('party', NOBODY, relic.id, relic.name),
        relic,
      });
  }
  return { bonuses, triggers };
}

export function mostFocus(state: CampaignState): number {
  return (state.content.focus?.most ?? 0) + bonusOf(state, 'focus');
}

export function scarOf(state: CampaignState): number {
  return state.content.scar + bonusOf(state, 'scar');
}

/** In percent of full health. */
export function healingAfterBoss(state: CampaignState): number {
  return state.content.afterBoss.healing + bonusOf(state, 'rest');
}
