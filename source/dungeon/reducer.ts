import { SeededDice } from '../core/dice';
import { type Action, sameAction } from './actions';
import { autoFight, flee, takeTurn } from './combat';
import { Draft } from './draft';
import type { DungeonEvent } from './events';
import { DIRECTIONS, isDirection, moved } from './level';
import { explore, openDirections, walk } from './movement';
import type { RuleSet } from './rule-set';
import { type DungeonState, isOver } from './state';
import { rewindAfter, undo } from './undo';

export interface Outcome {
  readonly state: DungeonState;
  readonly events: readonly DungeonEvent[];
}

/** The one list behind the pickers, the JSON and the bots. The first action is the default. */
export function legalActions(rules: RuleSet, state: DungeonState): Action[] {
  if (isOver(state)) return [];
  if (state.phase === 'combat') {
    const actions = rules.fight.choices(state);
    if (rules.fight.canFlee(state)) actions.push({ verb: 'flee' });
    actions.push({ verb: 'auto' });
    if (state.rewind) actions.push({ verb: 'undo' });
    return actions;
  }
  const extras = rules.extras?.actions(state) ?? [];
  return state.phase === 'explore' ? [{ verb: 'explore' }, ...openDirections(state), ...extras] : extras;
}

/** Pure. An illegal action gives back the very same state, and no events. */
export function reduceDungeon(rules: RuleSet, state: DungeonState, action: Action): Outcome {
  if (!legalActions(rules, state).some((legal) => sameAction(legal, action))) return { state, events: [] };
  const dice = new SeededDice(state.dice);
  const draft = new Draft({ ...state, rewind: null }, dice);
  if (state.phase === 'combat') actInFight(rules, draft, action, state);
  else actOnMap(rules, draft, action);
  draft.update({ dice: dice.state });
  if (rules.fight.allowsUndo && !['undo', 'auto'].includes(action.verb)) {
    draft.update({ rewind: rewindAfter(state, action, draft.state) });
  }
  return { state: draft.state, events: draft.events };
}

function actInFight({ fight }: RuleSet, draft: Draft, action: Action, { rewind }: DungeonState): void {
  if (action.verb === 'flee') flee(fight, draft);
  else if (action.verb === 'auto') autoFight(fight, draft);
  else if (action.verb === 'undo' && rewind) undo(fight, draft, rewind);
  else takeTurn(fight, draft, action);
}

function actOnMap({ map, extras }: RuleSet, draft: Draft, action: Action): void {
  const { verb } = action;
  if (verb === 'explore') explore(map, draft);
  else if (isDirection(verb)) walk(map, draft, [moved(draft.state.position, DIRECTIONS[verb])]);
  else extras?.apply(draft, action);
}
