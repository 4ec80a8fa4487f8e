import { blowsOf } from '../../campaign/fight/effects';
import type { Threat } from '../../campaign/fight/forecast';
import { victimOf } from '../../campaign/fight/turns';
import type { Foe } from '../../campaign/model/bodies';
import type { CampaignEvent } from '../../campaign/model/events';
import type { Move } from '../../campaign/model/moves';
import type { CampaignChange, CampaignState } from '../../campaign/model/state';
import { campaignFight, type CampaignFrame } from '../../campaign/rules';
import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import { Change } from '../../dungeon/change';
import { endRound } from '../../dungeon/combat';
import { type Message, say } from '../words';
import { describeEffect, statusTag } from './effects';

export function strikes({ effects }: Move): boolean {
  return effects.some((effect) => effect.do === 'damage' || effect.do === 'glare');
}

/** Whom a monster will hit and how hard, as things stand: "Stab: Wren -5". `instead` names another than its victim. */
export function describeIntent({ state, threats }: CampaignFrame, monster: Foe, instead?: string): string {
  const { intent } = monster;
  if (!intent) return '';
  if (monster.statuses.having('costsTurn')) return 'stunned';
  const own = threats.filter((threat) => threat.attacker === monster.name);
  const victim =
    instead ?? victimOf(intent, state.party.members)?.name ?? (intent.aim === 'self' ? '' : 'all');
  if (strikes(intent) && own.length === 0) return 'dies before it strikes';

  const parts = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage') return damageRange(own);
    if (effect.do === 'glare')
      return own.some((threat) => threat.outcome !== 'hurt') ? 'to stone!' : 'is safe';
    return effect.do === 'status' && effect.onSelf && strikes(intent)
      ? []
      : describeEffect(state.content, effect, intent.aim);
  });
  const blows = sum(intent.effects, (effect) => (effect.do === 'damage' ? blowsOf(effect, monster) : 0));
  return `${intent.name}${blows > 1 ? ` x${blows}` : ''}: ${[victim, parts.join(', ')].join(' ').trim()}`;
}

function damageRange(threats: readonly Threat[]): string {
  const damages = threats.map((threat) => threat.damage);
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  if (most === 0) return 'blocks';
  return least === most ? `-${most}` : `up to -${most}`;
}

/** What the coming turn does to a member: "-12", "door" or "DIES"; empty if nothing. */
export function describeDanger({ threats }: CampaignFrame, name: string): string {
  const own = threats.filter((threat) => threat.target === name);
  if (own.some((threat) => threat.outcome === 'death')) return 'DIES';
  if (own.some((threat) => threat.outcome === 'deathsDoor')) return 'door';
  const damage = sum(own, (threat) => threat.damage);
  return damage > 0 ? `-${damage}` : '';
}

/** The monsters' turn, and what the relics do as the next round starts. */
export function foreseeRound(state: CampaignState): readonly CampaignEvent[] {
  const change: CampaignChange = new Change(state, new LoadedDice('highest'));
  if (state.fight?.monsters.size) endRound(campaignFight, change);
  return change.events;
}

/** An intent for the screen, with all that it will do. `coming` is the monsters' turn as it is foreseen. */
export function describePlan(
  frame: CampaignFrame,
  monster: Foe,
  coming: readonly CampaignEvent[],
): Message | undefined {
  const { intent, who } = monster;
  if (!intent) return undefined;
  const first = coming.find(
    (event) => ['move', 'stunned', 'fell'].includes(event.type) && 'who' in event && event.who.is(who),
  );
  if (first?.type === 'fell') return say(`${intent.name}: dies first`, 'good');
  if (first?.type !== 'move') return say(`${intent.name}: ${first ? 'stunned' : 'too late'}`, 'good');
  const isUnhealed = coming.some((event) => event.type === 'unhealed' && event.who.is(who));
  const onItself = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage' && effect.drain) return isUnhealed ? [] : 'heals as much';
    return effect.do === 'status' && effect.onSelf && strikes(intent)
      ? `gains ${statusTag(effect.status, effect.amount)}`
      : [];
  });
  const own = frame.threats.filter(({ attacker }) => attacker === who.name);
  const harms = own.some(({ damage, outcome }) => damage > 0 || outcome !== 'hurt');
  // A move whose victim is dead by then falls on another.
  const victim = victimOf(intent, frame.state.party.members)?.name;
  const [struck, ...heirs] = victim ? new Set(own.map(({ target }) => target)) : [];
  const dies = coming.some((event) => event.type === 'fell' && event.who.is(who));
  const isInVain = isUnhealed && intent.effects.some((effect) => effect.do === 'heal');
  const remarks = [
    ...heirs.map((heir) => `then ${heir}`),
    ...onItself,
    ...(isInVain ? ['but poison stops it'] : []),
    ...(dies ? ['then dies'] : []),
  ];
  return say([describeIntent(frame, monster, struck), ...remarks].join(', '), harms ? 'bad' : 'gold');
}
