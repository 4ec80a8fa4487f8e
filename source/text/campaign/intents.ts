import { blowsOf } from '../../campaign/blows';
import type { Foe } from '../../campaign/bodies';
import type { Move } from '../../campaign/effects';
import type { CampaignFrame } from '../../campaign/frame';
import { victimOf } from '../../campaign/intents';
import type { Threat } from '../../campaign/threats';
import { sum } from '../../core/lists';
import { describeEffect } from './effects';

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
