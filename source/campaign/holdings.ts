import { remember } from '../core/lists';
import { Identity } from '../dungeon/combatant';
import { lookUp } from './catalogue';
import type { Bonus, Trigger, TriggeredRelic } from './content';
import type { CampaignState } from './state';

/** No member has this id, so a relic is never taken for one. */
const RELIC_ID = -1;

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

/** An amount of treasure, with what greed adds. */
export function enriched(state: CampaignState, amount: number): number {
  return Math.round(amount * (1 + bonusOf(state, 'greed') / 100));
}

function holdingsOf(state: CampaignState): Holdings {
  return remember(sorted, state.relics, () => sortRelics(state));
}

function sortRelics({ content, relics }: CampaignState): Holdings {
  const { bonuses, triggers }: Holdings = { bonuses: new Map(), triggers: new Map() };
  for (const relic of relics.map((id) => lookUp(content.relics, id))) {
    if ('bonus' in relic) bonuses.set(relic.bonus, (bonuses.get(relic.bonus) ?? 0) + relic.amount);
    else
      remember(triggers, relic.on, () => []).push({
        who: new Identity('party', RELIC_ID, relic.id, relic.name),
        relic,
      });
  }
  return { bonuses, triggers };
}
