import { remember } from '../core/lists';
import { Identity } from '../dungeon/combatant';
import { NOBODY } from './bodies';
import { lookUp } from './catalogue';
import type { Bonus, Boost, Relic, Trigger, TriggeredRelic } from './content';
import type { CampaignState } from './state';

interface Waiting {
  readonly who: Identity;
  readonly relic: TriggeredRelic;
}

interface Holdings {
  readonly bonuses: Map<Bonus, number>;
  readonly triggers: Map<Trigger, Waiting[]>;
}

// Asked for on every blow, and the list of relics rarely changes.
const sorted = new WeakMap<readonly string[], Holdings>();

export function bonusOf(state: CampaignState, bonus: Bonus): number {
  return holdingsOf(state).bonuses.get(bonus) ?? 0;
}

export function relicsTriggeredBy(state: CampaignState, trigger: Trigger): readonly Waiting[] {
  return holdingsOf(state).triggers.get(trigger) ?? [];
}

/** An amount, changed by a bonus that is in percent. */
export function adjusted(state: CampaignState, bonus: Bonus, amount: number): number {
  return Math.round(amount * (1 + bonusOf(state, bonus) / 100));
}

export function boostsOf(relic: Relic): Boost[] {
  return ['bonus' in relic ? relic : undefined, relic.perk, relic.drawback].flatMap((boost) => boost ?? []);
}

/** The rules of the ladder that are in force. */
export function hardshipsOf({ content, difficulty }: CampaignState): readonly Relic[] {
  return content.ladder?.slice(0, difficulty) ?? [];
}

function holdingsOf(state: CampaignState): Holdings {
  return remember(sorted, state.relics, () => sortRelics(state));
}

function sortRelics(state: CampaignState): Holdings {
  const held = state.relics.map((id) => lookUp(state.content.relics, id));
  const { bonuses, triggers }: Holdings = { bonuses: new Map(), triggers: new Map() };
  for (const relic of [...held, ...hardshipsOf(state)]) {
    for (const { bonus, amount } of boostsOf(relic)) bonuses.set(bonus, (bonuses.get(bonus) ?? 0) + amount);
    if ('on' in relic)
      remember(triggers, relic.on, () => []).push({
        who: new Identity('party', NOBODY, relic.id, relic.name),
        relic,
      });
  }
  return { bonuses, triggers };
}
