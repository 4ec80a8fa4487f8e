import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { Draft } from '../../dungeon/draft';
import type { DungeonEvent } from '../../dungeon/events';
import { actingMember, type DungeonState } from '../../dungeon/state';
import { ruleSetNamed } from '../../rulesets/index';
import { statusTag } from './effects';

/** What a member's choice will do, found by making it on a copy with dice that never miss. */
export function previewChoice(state: DungeonState, action: Action): string {
  const dice = new LoadedDice('highest');
  const draft = new Draft(state, dice);
  ruleSetNamed(state.rules).fight.memberActs(draft, action);
  const { events } = draft;
  const { name } = actingMember(state);

  const blows = events.filter((event) => event.type === 'attack').filter((blow) => blow.attacker === name);
  const damage = sum(blows, (blow) => blow.damage);
  const isSweep = new Set(blows.map((blow) => blow.target)).size > 1;
  const chance = dice.lastChance > 0 && !isSweep ? `${100 - dice.lastChance}% ` : '';
  // A campaign's lists have less room, and more to say.
  const hit = state.campaign
    ? `${chance}hit ${damage}${isSweep ? ' in all' : ''}`
    : `${chance}to hit for ${damage}`;
  const parts = [
    blows.length > 0 && hit + outcomeOf(events),
    ...new Set(events.map((event) => sideEffect(event, name))),
    isSweep && dice.lastChance > 0 && 'may miss',
  ];
  return parts.filter(Boolean).join(', ') || 'unhurt';
}

function outcomeOf(events: readonly DungeonEvent[]): string {
  const kills = events.filter((event) => event.type === 'fell').length;
  if (events.some((event) => event.type === 'revived')) return ': revives';
  return kills === 0 ? '' : kills === 1 ? ': a kill' : `: ${kills} kills`;
}

function sideEffect(event: DungeonEvent, actor: string): string | false {
  if (event.type === 'status') return event.source === actor && statusTag(event.status, event.amount);
  if (event.type === 'heal') return event.healer === actor && event.amount > 0 && `heal ${event.amount}`;
  if (event.type === 'suffered') return `take ${event.damage}`;
  return event.type === 'cured' && 'cure';
}
