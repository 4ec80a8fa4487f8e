import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { Draft } from '../../dungeon/draft';
import type { DungeonEvent } from '../../dungeon/events';
import type { DungeonState } from '../../dungeon/state';
import { ruleSetNamed } from '../../rulesets/index';
import { statusTag } from './effects';

/** What a member's choice will do, found by making it on a copy with dice that never miss. */
export function previewChoice(state: DungeonState, action: Action): string {
  const dice = new LoadedDice('highest');
  const draft = new Draft(state, dice);
  ruleSetNamed(state.rules).fight.memberActs(draft, action);
  const { events } = draft;

  const damage = sum(events, (event) => (event.type === 'attack' ? event.damage : 0));
  const healed = sum(events, (event) => (event.type === 'heal' ? event.amount : 0));
  const kills = events.filter((event) => event.type === 'fell').length;
  const chance = dice.lastChance > 0 ? `${100 - dice.lastChance}% to hit` : 'hit';
  const parts = [
    events.some((event) => event.type === 'attack') && `${chance} for ${damage}${killNote(kills)}`,
    healed > 0 && `heal ${healed}`,
    ...new Set(events.map(sideEffect)),
  ];
  return parts.filter(Boolean).join(', ') || 'unhurt';
}

function killNote(kills: number): string {
  return kills === 0 ? '' : kills === 1 ? ': a kill' : `: ${kills} kills`;
}

function sideEffect(event: DungeonEvent): string | undefined {
  if (event.type === 'status') return statusTag(event.status, event.amount);
  if (event.type === 'suffered') return `take ${event.damage}`;
  if (event.type === 'revived') return `he gets up with ${event.health}`;
  return event.type === 'cured' ? 'cure' : undefined;
}
