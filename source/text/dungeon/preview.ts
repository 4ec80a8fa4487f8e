import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { type FightRules, tryChoice } from '../../dungeon/rule-set';
import { actingMember, type DungeonState } from '../../dungeon/state';

/** The preview of healing that would do nothing. */
export const UNHURT = 'unhurt';

/** What a member's choice will do, in words, and for a colour and a bar to go by. */
export interface Preview {
  readonly text: string;
  readonly kills: number;
  readonly events: readonly unknown[];
}

/** What a choice comes to when it is made on a copy, with dice that never miss. */
interface Trial<State, Event> {
  readonly after: State;
  readonly events: readonly Event[];
  /** How many monsters the member's own blows reach, and what they deal in all. */
  readonly targets: number;
  readonly damage: number;
  readonly kills: number;
  readonly missChance: number;
}

export function trialOf<State extends DungeonState, OwnEvent>(
  rules: FightRules<State, OwnEvent>,
  state: State,
  action: Action,
): Trial<State, DungeonEvent | OwnEvent> {
  const dice = new LoadedDice('highest');
  const { events, current: after } = tryChoice(rules, state, action, dice);
  const common = events as readonly DungeonEvent[];
  const { who } = actingMember(state);
  const blows = common.filter((event) => event.type === 'attack').filter(({ by }) => by.is(who));
  return {
    after,
    events,
    targets: new Set(blows.map((blow) => blow.who.id)).size,
    damage: sum(blows, (blow) => blow.damage),
    kills: common.filter((event) => event.type === 'fell').length,
    missChance: dice.lastChance,
  };
}

export function killsText(kills: number): string {
  return kills === 1 ? 'a kill' : `${kills} kills`;
}
