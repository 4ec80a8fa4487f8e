import type { Action } from '../../dungeon/actions';
import type { CampaignPhase, CampaignState } from '../model/state';

/** Adds `undo` to the phase of a fight. */
export function undoable(combat: CampaignPhase): CampaignPhase {
  return {
    actions: (state) => (state.rewind ? [...combat.actions(state), { verb: 'undo' }] : combat.actions(state)),
    apply(change, action) {
      const { rewind } = change.current;
      if (action.verb !== 'undo' || !rewind) return combat.apply(change, action);
      const { actions: made, ...start } = rewind;
      const actions = made.slice(0, -1);
      change.set({ ...start, rewind: actions.length > 0 ? { ...start, actions } : null });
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
  const { party, fight, focus, deeds } = before;
  const start = before.rewind ?? { party, fight, focus, deeds, actions: [] };
  return { ...after, rewind: { ...start, actions: [...start.actions, action] } };
}

/** The round as far as it can be undone: the state back then, and the choices since. */
export function roundSoFar(
  state: CampaignState,
): { start: CampaignState; made: readonly Action[] } | undefined {
  if (!state.rewind) return undefined;
  const { actions: made, ...then } = state.rewind;
  return { start: { ...state, ...then, rewind: null }, made };
}
