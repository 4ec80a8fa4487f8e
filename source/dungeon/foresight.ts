import { LoadedDice } from '../core/dice';
import type { Action } from './actions';
import { Change } from './change';
import type { FightRules } from './rule-set';
import type { DungeonState } from './state';

/** Makes a member's choice on a copy, by the real rules, with dice that give nothing away. */
export function tryChoice<State extends DungeonState, OwnEvent>(
  rules: Pick<FightRules<State, OwnEvent>, 'memberActs'>,
  state: State,
  action: Action,
  dice: LoadedDice = new LoadedDice('highest'),
): Change<State, OwnEvent> {
  const change = new Change<State, OwnEvent>(state, dice);
  rules.memberActs(change, action);
  return change;
}
