import { LoadedDice } from '../../core/dice';
import { at, best, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { type FightRules, tryChoice } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import type { Bot } from './play';

/** Keeps a skill for later when a plain attack does as well. */
const SKILL_COST = 0.5;

/** Tries each choice on a copy, by the real rules, and weighs a hit against a miss. */
export function bestChoice<State extends DungeonState>(
  bot: Bot<State>,
  view: State,
  choices: readonly Action[] = bot.rules.fight.choices(view),
): Action {
  const rules = bot.rules.fight;
  const valueOf = bot.weigh(view);
  return best(choices, (action) => {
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

/** The plain attack comes first among a member's choices. */
export function plainAttacks<State extends DungeonState>(
  rules: FightRules<State, unknown>,
  state: State,
): Action[] {
  const choices = rules.choices(state);
  return choices.filter(({ verb }) => verb === at(choices, 0).verb);
}
