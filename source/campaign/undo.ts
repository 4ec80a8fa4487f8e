import type { Action } from '../dungeon/actions';
import type { CampaignPhase, CampaignState } from './state';

/** Adds `undo` to the phase of a fight. */
export function undoable(combat: CampaignPhase): CampaignPhase {
  return {
    actions: (state) => (state.rewind ? [...combat.actions(state), { verb: 'undo' }] : combat.actions(state)),
    apply(change, action) {
      const { rewind } = change.current;
      if (action.verb !== 'undo' || !rewind) return combat.apply(change, action);
      const { party, fight } = rewind;
      const actions = rewind.actions.slice(0, -1);
      change.set({ party, fight, rewind: actions.length > 0 ? { party, fight, actions } : null });
      // None of them rolled dice, so making all but the last again is exact.
      for (const earlier of actions) combat.apply(change, earlier);
      change.events.length = 0;
      change.emit({ type: 'undone' });
    },
  };
}

/** A choice can be taken back if it rolled no dice and the round, with its intents, is still the same. */
export function withRewind(after: CampaignState, before: CampaignState, action: Action): CampaignState {
  if (action.verb === 'undo' || !before.fight) return after;
  if (action.verb === 'auto' || before.fight.round !== after.fight?.round || before.dice !== after.dice)
    return { ...after, rewind: null };
  const { party, fight, actions } = before.rewind ?? {
    party: before.party,
    fight: before.fight,
    actions: [],
  };
  return { ...after, rewind: { party, fight, actions: [...actions, action] } };
}
