// A fight that is played out on a copy, by master's search.

import { PLAY_LIMITS } from '../../core/limits';
import { at, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { withOwnDice } from '../../dungeon/change';
import { Combat } from '../../dungeon/combat';
import { type Combatant, fullHealthOf, healthOf, type Monster, type Party } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import type { FightRules } from '../../dungeon/rule-set';
import { type DungeonState, monstersOf } from '../../dungeon/state';
import type { Bot } from './play';
import { searchRound } from './search';

/** A trial that has not ended by then is judged as it stands. */
const MOST_TRIAL_ROUNDS = 15;

/** Plays a fight to its end on a copy, without its rewards. `opening` is followed until a blow misses. */
export function playFight<State extends DungeonState>(
  bot: Bot<State>,
  start: State,
  width: number,
  opening: readonly Action[] = [],
): { readonly party: State['party']; readonly monsters: readonly Monster[] } {
  const lastRound = (start.fight?.round ?? 0) + MOST_TRIAL_ROUNDS;
  const combat = withoutRewards(bot.rules.fight);
  let state = start;
  let monsters = monstersOf(start);
  let events = 0;
  let plan = opening;
  while (state.fight && state.fight.round < lastRound && events < PLAY_LIMITS.unaskedEvents) {
    if (plan.length === 0) plan = searchRound(bot, state, width).actions;
    const change = withOwnDice(state, (next) => combat.apply(next, at(plan, 0)));
    plan = change.events.some(isMiss) ? [] : plan.slice(1);
    events += change.events.length;
    state = change.current;
    if (state.party.size > 0) monsters = monstersOf(state);
  }
  return { party: state.party, monsters };
}

/** A member's blow that missed: the one thing that a plan for a round does not foresee. */
export function isMiss(event: unknown): boolean {
  const common = event as DungeonEvent;
  return common.type === 'attack' && !common.hit && common.by.side === 'party';
}

export function withoutRewards<State extends DungeonState, OwnEvent>(
  rules: FightRules<State, OwnEvent>,
): Combat<State, OwnEvent> {
  return new Combat({ ...rules, prevailed: () => {} });
}

/** What is left of the party after a fight, in points of health. Full health counts too, for scars and for the fallen. */
export function standingOf(party: Party<Combatant>, monsters: readonly Combatant[]): number {
  return healthOf(party) + fullHealthOf(party) - sum(monsters, ({ health }) => health) / 3;
}
