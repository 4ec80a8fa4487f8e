// The forecast in words: what each monster will do, and what is coming to each member.

import { blowsOf } from '../../campaign/fight/effects';
import { dangerTo, type Forecast, type Threat, threatsFrom } from '../../campaign/fight/forecast';
import { lastStandHealth, roundsUntilRestless, victimOf } from '../../campaign/fight/turns';
import type { Foe } from '../../campaign/model/bodies';
import type { CampaignEvent } from '../../campaign/model/events';
import type { Effect, Intent, Move } from '../../campaign/model/moves';
import type { CampaignState } from '../../campaign/model/state';
import { countEach, sum } from '../../core/lists';
import type { Identity } from '../../dungeon/combatant';
import { type Message, say } from '../words';
import { describeEffect, onSelf, statusTag } from './effects';

/** The monsters' restlessness is announced this many rounds ahead. */
const ROUNDS_OF_WARNING = 3;
const FREE_TURN = 'then a free turn';

/** A monster's intent with all that it will do: "Stab: Wren -5, then dies". */
export function describePlan(state: CampaignState, forecast: Forecast, monster: Foe): Message | undefined {
  const { intent, who } = monster;
  if (!intent) return undefined;
  const hindrance = hindranceOf(forecast, who);
  const hasFreeTurn = forecast.losesRound && !dies(forecast, who);
  if (hindrance && hasFreeTurn) return say(`${intent.name}: ${hindrance}, ${FREE_TURN}`, 'bad');
  if (hindrance) return say(`${intent.name}: ${hindrance}`, 'good');
  const move = eventsOfMove(forecast, who);
  const has = (kind: Effect['do']): boolean => intent.effects.some((effect) => effect.do === kind);
  const isUnhealed = move.some((event) => event.type === 'unhealed' && event.who.is(who));
  const onItself = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage' && effect.drain) return isUnhealed ? [] : 'heals as much';
    return effect.do === 'status' && effect.onSelf && strikes(intent)
      ? onSelf(state.content, statusTag(effect.status, effect.amount))
      : [];
  });
  const parts = [
    describeStrike(state, forecast, monster, intent, { heal: 'heal up to', allBlock: 'block' }),
    ...onItself,
    has('heal') && isUnhealed && 'but poison stops it',
    has('summon') && !move.some(({ type }) => type === 'summoned') && 'but has no room',
    dies(forecast, who) && 'then dies',
    hasFreeTurn && FREE_TURN,
  ];
  const harms = threatsFrom(forecast, who).some(({ damage, outcome }) => damage > 0 || outcome !== 'hurt');
  return say(parts.filter(Boolean).join(', '), harms || hasFreeTurn ? 'bad' : 'gold');
}

/** A monster's intent as a script is told it, without what it does to the monster itself. */
export function describeIntent(state: CampaignState, forecast: Forecast, monster: Foe): string | undefined {
  const { intent, who, statuses } = monster;
  if (!intent) return undefined;
  const hindrance = hindranceOf(forecast, who);
  // A stun alone is no hindrance: a monster that dies of poison and revives is rid of it.
  if (hindrance && statuses.having('costsTurn')) return 'stunned';
  if (hindrance === 'dies first') return `dies before it ${strikes(intent) ? 'strikes' : 'acts'}`;
  return hindrance ?? describeStrike(state, forecast, monster, intent, { heal: 'heal', allBlock: 'blocks' });
}

/** What the coming turn does to a member: "-12", "door" or "DIES"; empty if nothing. */
export function describeDanger(forecast: Forecast, member: Identity): string {
  const { damage, outcome } = dangerTo(forecast, member);
  return { death: 'DIES', deathsDoor: 'door', hurt: damage > 0 ? `-${damage}` : '' }[outcome];
}

/** The rounds until the monsters are restless, and the health at which the last makes its stand; 0 while far off. */
export function countdownOf(state: CampaignState): { rounds: number; health: number } {
  const rounds = roundsUntilRestless(state);
  return {
    rounds: rounds > 0 && rounds <= ROUNDS_OF_WARNING ? rounds : 0,
    health: rounds > 1 ? lastStandHealth(state) : 0,
  };
}

/** The warnings that blows are about to be doubled: "Restless in 2". */
export function describeCountdown(state: CampaignState): string[] {
  if (!state.fight) return [];
  const { rounds, health } = countdownOf(state);
  return [
    ...(rounds > 0 ? [`Restless in ${rounds}`] : []),
    ...(health > 0 ? [`Last stand at ${health} health`] : []),
  ];
}

function strikes({ effects }: Move): boolean {
  return effects.some((effect) => effect.do === 'damage' || effect.do === 'glare');
}

function dies({ events }: Forecast, monster: Identity): boolean {
  return events.some((event) => event.type === 'fell' && event.who.is(monster));
}

/** Why a monster will not make its move. It is too late if the whole party has fallen by then. */
function hindranceOf(
  { events }: Forecast,
  monster: Identity,
): 'dies first' | 'stunned' | 'too late' | undefined {
  for (const event of events) {
    if (!('who' in event) || !event.who.is(monster)) continue;
    if (event.type === 'move') return undefined;
    if (event.type === 'stunned') return 'stunned';
    if (event.type === 'fell') return 'dies first';
  }
  return 'too late';
}

/** All that happens from a monster's move up to the next one's. */
function eventsOfMove({ events }: Forecast, monster: Identity): readonly CampaignEvent[] {
  const later = events.slice(events.findIndex((event) => event.type === 'move' && event.who.is(monster)) + 1);
  const end = later.findIndex(({ type }) => type === 'move');
  return end < 0 ? later : later.slice(0, end);
}

/** Whom a move will reach and how hard: "Stab x2: Wren -5, poison 2". */
function describeStrike(
  state: CampaignState,
  forecast: Forecast,
  monster: Foe,
  intent: Intent,
  { heal, allBlock }: { heal: string; allBlock: string },
): string {
  if (intent.effects.length === 0) return intent.name;
  const threats = threatsFrom(forecast, monster.who);
  const own = eventsOfMove(forecast, monster.who).flatMap((event) =>
    'who' in event && 'by' in event && event.by.is(monster.who) ? event : [],
  );
  const parts = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage') return damageRange(threats) ?? (intent.aim === 'foes' ? allBlock : 'blocks');
    if (effect.do === 'heal') return `${heal} ${effect.amount}`;
    if (effect.do === 'glare')
      return threats.some(({ outcome }) => outcome !== 'hurt') ? 'to stone!' : 'is safe';
    return effect.do === 'status' && effect.onSelf && strikes(intent)
      ? []
      : describeEffect(state.content, effect, intent.aim);
  });
  // A mob can be thinned before it strikes, so the blows are counted, unless a death cuts them short.
  const isCutShort = dies(forecast, monster.who) || threats.some(({ outcome }) => outcome === 'death');
  const blows = isCutShort
    ? sum(intent.effects, (effect) => (effect.do === 'damage' ? blowsOf(effect, monster) : 0))
    : Math.max(...countEach(own.flatMap(({ type, who }) => (type === 'attack' ? who.id : []))).values());
  const reached = [...threats.map(({ target }) => target), ...own.map(({ who }) => who)];
  const victim = describeVictim(state, intent, reached);
  return `${intent.name}${blows > 1 ? ` x${blows}` : ''}: ${[victim, parts.join(', ')].join(' ').trim()}`;
}

/** A move whose victim is dead by then, or guarded, falls on another: so the name is that of whom it `reached`. */
function describeVictim({ party }: CampaignState, intent: Intent, reached: readonly Identity[]): string {
  const { aim } = intent;
  if (aim === 'foes' || aim === 'allies') return 'all';
  if (aim === 'self' || aim === 'ally') return '';
  const side = aim === 'weakest' ? 'monsters' : 'party';
  return (reached.find((who) => who.side === side) ?? victimOf(intent, party.members))?.name ?? '';
}

/** Nothing if no damage gets through. */
function damageRange(threats: readonly Threat[]): string | undefined {
  const damages = threats.map((threat) => threat.damage);
  const [least, most] = [Math.min(...damages), Math.max(0, ...damages)];
  if (most === 0) return undefined;
  return least === most ? `-${most}` : `up to -${most}`;
}
