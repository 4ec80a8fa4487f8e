import type { Frame } from '../core/moment';
import { formatAction } from './actions';
import { legalActions } from './reducer';
import type { RuleSet } from './rule-set';
import type { DungeonState } from './state';

export type DungeonFrame = Frame<DungeonState>;

export function frameOf<State extends DungeonState>(rules: RuleSet<State>, state: State): Frame<State> {
  return { state, actions: legalActions(rules, state).map(formatAction) };
}
