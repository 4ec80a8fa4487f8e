import type { Action } from './actions';
import { takeTurn } from './combat';
import type { Draft } from './draft';
import type { FightRules } from './rule-set';
import type { DungeonState, Rewind } from './state';

/** A choice can be taken back if it rolled no dice and the round, with its intents, is still the same. */
export function rewindAfter(before: DungeonState, action: Action, after: DungeonState): Rewind | null {
  if (!before.fight || before.fight.round !== after.fight?.round || before.dice !== after.dice) return null;
  const { party, fight, actions } = before.rewind ?? {
    party: before.party,
    fight: before.fight,
    actions: [],
  };
  return { party, fight, actions: [...actions, action] };
}

/** None of the choices since the rewind point rolled dice, so making all but the last again is exact. */
export function undo(rules: FightRules, draft: Draft, { party, fight, actions }: Rewind): void {
  const kept = actions.slice(0, -1);
  draft.update({ party, fight, rewind: kept.length > 0 ? { party, fight, actions: kept } : null });
  for (const action of kept) takeTurn(rules, draft, action);
  draft.events.length = 0;
  draft.emit({ type: 'undone' });
}
