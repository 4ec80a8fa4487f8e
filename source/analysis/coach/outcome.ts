import type { CampaignEvent } from '../../campaign/model/events';
import { LoadedDice } from '../../core/dice';
import type { Action } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import { endRound, nextMember } from '../../dungeon/combat';
import { healthOf, type Identity, type Side } from '../../dungeon/combatant';
import type { DungeonState } from '../../dungeon/state';
import type { Bot } from '../bots/play';

/** What one monster's move did. */
export interface MoveMade {
  readonly monster: Identity;
  readonly name: string;
  readonly victims: Identity[];
  damage: number;
  blocked: number;
}

/** What comes of some choices by the time that the next round starts, if no blow of the party misses. */
export interface RoundOutcome {
  /** Each choice, with the state in which it is made. */
  readonly turns: readonly { readonly state: DungeonState; readonly action: Action }[];
  readonly start: DungeonState;
  /** The fight is still in it, even if it is won. */
  readonly end: DungeonState;
  readonly events: readonly CampaignEvent[];
  /** Where the monsters roll dice, their turn is left out, and there are none. */
  readonly moves: readonly MoveMade[];
  /** Less than nothing if more was healed. */
  readonly healthLost: number;
  readonly isForeseen: boolean;
  readonly mayMiss: boolean;
}

/** Members without a choice do nothing, and an attempt to flee fails. */
export function outcomeOf(bot: Bot, start: DungeonState, actions: readonly Action[]): RoundOutcome {
  const rules = bot.rules.fight;
  const dice = new LoadedDice('highest');
  const change = new Change(start, dice);
  const turns = actions.map((action) => {
    const state = { ...change.current };
    if (action.verb === 'flee') return { state, action };
    rules.memberActs(change, action);
    nextMember(rules, change, change.fight.turn + 1);
    return { state, action };
  });
  const monstersDice = new LoadedDice('highest');
  const monstersTurn = new Change(change.current, monstersDice);
  const goesOn = change.monsters.size > 0;
  if (goesOn) rules.monstersAct(monstersTurn);
  const isForeseen = monstersDice.lastChance === 0;
  if (goesOn && isForeseen) endRound(rules, change);
  return {
    turns,
    start,
    end: change.current,
    events: change.events as CampaignEvent[],
    moves: movesIn(monstersTurn.events as CampaignEvent[]),
    healthLost: healthOf(start.party) - healthOf(change.party),
    isForeseen,
    mayMiss: dice.lastChance > 0,
  };
}

/** Those of one side to whom something happened. */
export function whoAll(
  { events }: RoundOutcome,
  side: Side,
  type: 'fell' | 'deathsDoor' | 'stunned' | 'cured',
): Identity[] {
  return events.flatMap((event) => (event.type === type && event.who.side === side ? event.who : []));
}

function movesIn(events: readonly CampaignEvent[]): MoveMade[] {
  const moves: MoveMade[] = [];
  for (const event of events) {
    if (event.type === 'move')
      moves.push({ monster: event.who, name: event.move, victims: [], damage: 0, blocked: 0 });
    const move = moves.at(-1);
    const isOfMove = event.type === 'petrified' || (move && 'by' in event && event.by.is(move.monster));
    if (!move || !isOfMove || !('who' in event) || event.who.side !== 'party') continue;
    if (!move.victims.includes(event.who)) move.victims.push(event.who);
    if (event.type !== 'attack') continue;
    move.damage += event.damage;
    move.blocked += event.blocked ?? 0;
  }
  return moves;
}
