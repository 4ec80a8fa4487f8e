import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import { endRound } from '../../dungeon/combat';
import type { Identity } from '../../dungeon/combatant';
import { tryChoice } from '../../dungeon/rule-set';
import type { CampaignEvent, WoundCause } from '../model/events';
import type { CampaignChange, CampaignState } from '../model/state';
import { beginRound, memberActs, monstersAct } from './turns';

/** The gravest last. */
export const THREAT_OUTCOMES = ['hurt', 'deathsDoor', 'death'] as const;

/** What one monster, or one status, is about to do to one member. */
export interface Threat<Attacker = Identity | WoundCause, Target = Identity> {
  readonly attacker: Attacker;
  readonly target: Target;
  readonly damage: number;
  readonly outcome: (typeof THREAT_OUTCOMES)[number];
}

/** What will happen up to the party's next round, played on a copy. */
export interface Forecast {
  readonly events: readonly CampaignEvent[];
  readonly threats: readonly Threat[];
  /** Every member will be stunned, so the monsters move again, by intents that are not yet known. */
  readonly losesRound: boolean;
}

/** The forecast if the party does nothing more, or nothing but this choice. A blow that can miss is taken to miss. */
export function forecastOf(state: CampaignState, choice?: Action): Forecast {
  const tried = choice && tryChoice({ memberActs }, state, choice, new LoadedDice('lowest'));
  const change: CampaignChange = new Change(tried?.current ?? state);
  if (change.current.fight?.monsters.size) endRound({ monstersAct, beginRound }, change);
  const events = [...(tried?.events ?? []), ...change.events];
  const { members } = change.party;
  const losesRound = members.length > 0 && members.every(({ statuses }) => statuses.having('costsTurn'));
  return { events, threats: threatsIn(events), losesRound };
}

/** All that is coming to a member, and the worst that comes of it. */
export function dangerTo({ threats }: Forecast, member: Identity): Pick<Threat, 'damage' | 'outcome'> {
  const own = threats.filter(({ target }) => target.is(member));
  const leadsTo = (outcome: Threat['outcome']): boolean => own.some((threat) => threat.outcome === outcome);
  return {
    damage: sum(own, ({ damage }) => damage),
    outcome: THREAT_OUTCOMES.findLast(leadsTo) ?? 'hurt',
  };
}

export function threatsFrom({ threats }: Forecast, monster: Identity): Threat[] {
  return threats.filter(({ attacker }) => isSameAttacker(attacker, monster));
}

export function deathsIn({ threats }: Forecast): Identity[] {
  return threats.filter(({ outcome }) => outcome === 'death').map(({ target }) => target);
}

/** The threats as run files and `--json` have them. Names can be shared, so nothing is matched by these. */
export function namedThreats(state: CampaignState): Threat<string, string>[] {
  return threatsIn(monstersTurn(state).events).map(({ attacker, target, damage, outcome }) => ({
    attacker: typeof attacker === 'string' ? attacker : attacker.name,
    target: target.name,
    damage,
    outcome,
  }));
}

/** A member whom the announced moves, or this choice and then those, would bring to death's door or through it. */
export function endangered(state: CampaignState, action: Action): Identity | undefined {
  const tried = tryChoice({ memberActs }, state, action);
  const events = [...monstersTurn(state).events, ...tried.events, ...monstersTurn(tried.current).events];
  for (const event of events)
    if (harmOf(event)?.outcome && 'who' in event && event.who.side === 'party') return event.who;
  return undefined;
}

/** The monsters' announced moves, made on a copy. */
export function monstersTurn(state: CampaignState): CampaignChange {
  const change: CampaignChange = new Change(state);
  if (state.fight?.monsters.size) monstersAct(change);
  return change;
}

function threatsIn(events: readonly CampaignEvent[]): Threat[] {
  const found: Threat[] = [];
  let attacker: Threat['attacker'] | undefined;
  for (const event of events) {
    if (event.type === 'move') attacker = event.who;
    const harm = harmOf(event);
    if (!harm || !('who' in event) || event.who.side !== 'party') continue;
    if (event.type === 'attack') attacker = event.by;
    if (event.type === 'suffered') attacker = event.status;
    if (!attacker) continue;
    const last = found.at(-1);
    const earlier =
      last?.target.is(event.who) && isSameAttacker(last.attacker, attacker) ? found.pop() : undefined;
    const damage = (earlier?.damage ?? 0) + (harm.damage ?? 0);
    found.push({ attacker, target: event.who, damage, outcome: harm.outcome ?? earlier?.outcome ?? 'hurt' });
  }
  return found;
}

function isSameAttacker(one: Threat['attacker'], other: Threat['attacker']): boolean {
  return typeof one === 'string' || typeof other === 'string' ? one === other : one.is(other);
}

function harmOf(event: CampaignEvent): Partial<Threat> | undefined {
  if (event.type === 'attack' || event.type === 'suffered') return { damage: event.damage };
  if (event.type === 'deathsDoor' || event.type === 'petrified') return { outcome: 'deathsDoor' };
  if (event.type === 'fell') return { outcome: 'death' };
  return event.type === 'averted' ? {} : undefined;
}
