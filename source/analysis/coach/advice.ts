// What master would do now, and the evidence for it.

import type { Action } from '../../dungeon/actions';
import type { DungeonState } from '../../dungeon/state';
import type { Plan } from '../bots/planner';
import { type Bot, guessAt } from '../bots/play';
import { restOfRound, tryDefaultRound } from '../bots/search';
import { outcomeOf, type RoundOutcome } from './outcome';

export interface RoundAdvice {
  readonly actions: readonly Action[];
  readonly outcome: RoundOutcome;
  /** To compare with: the default choices, and none at all. */
  readonly byDefault: RoundOutcome;
  readonly idle: RoundOutcome;
}

export interface PlanAdvice {
  readonly actions: readonly Action[];
  readonly plan: Plan;
  /** The state as the player knows it. */
  readonly guess: DungeonState;
}

export function adviceFor(bot: Bot, state: DungeonState): RoundAdvice | PlanAdvice {
  const guess = guessAt(bot, state);
  if (!guess.fight) {
    const plan = bot.plan(guess);
    return { actions: [plan.action], plan, guess };
  }
  const actions = restOfRound(bot, guess);
  return {
    actions,
    outcome: outcomeOf(bot, guess, actions),
    byDefault: outcomeOf(bot, guess, tryDefaultRound(bot.rules.fight, guess).actions),
    idle: outcomeOf(bot, guess, []),
  };
}
