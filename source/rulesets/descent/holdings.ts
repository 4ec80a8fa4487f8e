import type { Draft } from '../../dungeon/draft';
import type { Campaign, DungeonState } from '../../dungeon/state';
import { RELIC_BY_ID } from './catalogue';
import type { Bonus, Trigger, TriggeredRelic } from './content/relics';

interface Holdings {
  readonly bonuses: Map<Bonus, number>;
  readonly triggers: Map<Trigger, TriggeredRelic[]>;
}

// Asked for on every blow, and the list of relics rarely changes.
const sorted = new WeakMap<readonly string[], Holdings>();

export function campaignOf(state: DungeonState): Campaign {
  if (!state.campaign) throw new Error('This game is not a campaign');
  return state.campaign;
}

export function updateCampaign(draft: Draft, changes: Partial<Campaign>): void {
  draft.update({ campaign: { ...campaignOf(draft.state), ...changes } });
}

export function bonusOf(state: DungeonState, bonus: Bonus): number {
  return holdingsOf(state).bonuses.get(bonus) ?? 0;
}

export function relicsTriggeredBy(state: DungeonState, trigger: Trigger): readonly TriggeredRelic[] {
  return holdingsOf(state).triggers.get(trigger) ?? [];
}

/** An amount of treasure, with what greed adds. */
export function enriched(state: DungeonState, amount: number): number {
  return Math.round(amount * (1 + bonusOf(state, 'greed') / 100));
}

function holdingsOf(state: DungeonState): Holdings {
  const { relics } = campaignOf(state);
  let holdings = sorted.get(relics);
  if (!holdings) sorted.set(relics, (holdings = sortRelics(relics)));
  return holdings;
}

function sortRelics(ids: readonly string[]): Holdings {
  const { bonuses, triggers }: Holdings = { bonuses: new Map(), triggers: new Map() };
  for (const relic of ids.flatMap((id) => RELIC_BY_ID.get(id) ?? [])) {
    if ('bonus' in relic) bonuses.set(relic.bonus, (bonuses.get(relic.bonus) ?? 0) + relic.amount);
    else triggers.set(relic.on, [...(triggers.get(relic.on) ?? []), relic]);
  }
  return { bonuses, triggers };
}
