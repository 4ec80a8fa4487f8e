import { LoadedDice } from '../../core/dice';
import { best, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Change } from '../../dungeon/change';
import type { DungeonEvent } from '../../dungeon/events';
import { type FightRules, tryChoice } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';

/** Keeps a skill for later when a plain attack does as well. */
const SKILL_COST = 0.5;

/** Tries each choice on a copy, by the real rules, and weighs a hit against a miss. */
export function chooseInFight<State extends DungeonState, OwnEvent>(
  rules: FightRules<State, OwnEvent>,
  view: State,
  valueOf: (tried: Change<State, OwnEvent>) => number,
): Action {
  return best(rules.choices(view), (action) => {
    const lucky = new LoadedDice('highest');
    const hoped = valueOf(tryChoice(rules, view, action, lucky));
    const risk = lucky.lastChance / 100;
    const feared = risk > 0 ? valueOf(tryChoice(rules, view, action, new LoadedDice('lowest'))) : 0;
    return (1 - risk) * hoped + risk * feared - (action.verb === 'target' ? 0 : SKILL_COST);
  });
}

/** The choice that deals the most damage right now, and never mind what comes of it. */
export function hardestHit<State extends DungeonState>(
  rules: FightRules<State, unknown>,
  view: State,
): Action {
  return best(rules.choices(view), (action) => {
    const events = tryChoice(rules, view, action).events as DungeonEvent[];
    return sum(events, (event) =>
      event.type === 'attack' && event.who.side === 'monsters' ? event.damage : 0,
    );
  });
}
