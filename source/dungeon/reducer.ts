import { SeededDice } from '../core/dice';
import { type Action, sameAction } from './actions';
import { Change } from './change';
import type { DungeonEvent } from './events';
import type { RuleSet } from './rule-set';
import type { DungeonState } from './state';

export interface ActionResult<State, OwnEvent> {
  readonly state: State;
  readonly events: readonly (DungeonEvent | OwnEvent)[];
}

/** The one list behind the pickers, the JSON and the bots. The first action is the default. */
export function legalActions<State extends DungeonState>(rules: RuleSet<State>, state: State): Action[] {
  return rules.phases[state.phase]?.actions(state) ?? [];
}

/** Pure. An illegal action gives back the very same state, and no events. */
export function reduceDungeon<State extends DungeonState, OwnEvent>(
  rules: RuleSet<State, OwnEvent>,
  state: State,
  action: Action,
): ActionResult<State, OwnEvent> {
  const phase = rules.phases[state.phase];
  if (!phase?.actions(state).some((legal) => sameAction(legal, action))) return { state, events: [] };
  const dice = new SeededDice(state.dice);
  const change = new Change<State, OwnEvent>(state, dice);
  phase.apply(change, action);
  change.set({ dice: dice.state });
  return { state: rules.settle?.(change.current, state, action) ?? change.current, events: change.events };
}
