import { LoadedDice } from '../../core/dice';
import type { Action } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import type { Identity } from '../../dungeon/combatant';
import { tryChoice } from '../../dungeon/rule-set';
import type { CampaignEvent } from '../model/events';
import type { CampaignChange, CampaignState } from '../model/state';
import { memberActs, monstersAct } from './turns';

/** A blow that is coming if the party changes nothing. `attacker` is a monster's name, or a status. */
export interface Threat {
  readonly attacker: string;
  readonly target: string;
  readonly damage: number;
  readonly outcome: 'hurt' | 'deathsDoor' | 'death';
}

/** The monsters' turn, played on a copy. */
export function foresee(state: CampaignState): readonly CampaignEvent[] {
  const change: CampaignChange = new Change(state, new LoadedDice('highest'));
  if (state.fight?.monsters.size) monstersAct(change);
  return change.events;
}

/** A member whom the announced moves, or this choice and then those, would bring to death's door or through it. */
export function endangered(state: CampaignState, action: Action): Identity | undefined {
  const tried = tryChoice({ memberActs }, state, action);
  const events = [...foresee(state), ...tried.events, ...foresee(tried.current)];
  for (const event of events)
    if (harmOf(event)?.outcome && 'who' in event && event.who.side === 'party') return event.who;
  return undefined;
}

/** Totals what each monster is about to do to each member. */
export function threats(state: CampaignState): Threat[] {
  const found: Threat[] = [];
  let attacker = '';
  for (const event of foresee(state)) {
    if (event.type === 'move') attacker = event.who.name;
    const harm = harmOf(event);
    if (!harm || !('who' in event) || event.who.side !== 'party') continue;
    if (event.type === 'suffered') attacker = event.status;
    const target = event.who.name;
    const last = found.at(-1);
    const earlier = last?.attacker === attacker && last.target === target ? found.pop() : undefined;
    const damage = (earlier?.damage ?? 0) + (harm.damage ?? 0);
    found.push({ attacker, target, damage, outcome: harm.outcome ?? earlier?.outcome ?? 'hurt' });
  }
  return found;
}

function harmOf(event: CampaignEvent): Partial<Threat> | undefined {
  if (event.type === 'attack' || event.type === 'suffered') return { damage: event.damage };
  if (event.type === 'deathsDoor' || event.type === 'petrified') return { outcome: 'deathsDoor' };
  if (event.type === 'fell') return { outcome: 'death' };
  return event.type === 'averted' ? {} : undefined;
}
