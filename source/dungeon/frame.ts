import { formatAction } from './actions';
import { legalActions } from './reducer';
import type { RuleSet, Threat } from './rule-set';
import type { DungeonState } from './state';

/** A state with all that the rules say about it, so that it can be shown, now or in a replay, without them. */
export interface Frame {
  readonly state: DungeonState;
  readonly actions: readonly string[];
  readonly threats: readonly Threat[];
}

export function frameOf(rules: RuleSet, state: DungeonState): Frame {
  const threats = state.fight ? (rules.fight.threats?.(state) ?? []) : [];
  return { state, actions: legalActions(rules, state).map(formatAction), threats };
}
