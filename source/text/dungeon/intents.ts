import { sum } from '../../core/lists';
import type { Frame } from '../../dungeon/frame';
import type { Monster } from '../../dungeon/monster';
import type { Threat } from '../../dungeon/rule-set';
import { victimOf } from '../../rulesets/descent/monsters-turn';
import { describeEffect } from './effects';

/** Whom a monster will hit and how hard, as things stand: "Stab: Wren -5". */
export function describeIntent({ state, threats }: Frame, monster: Monster): string {
  const { intent } = monster;
  if (!intent) return '';
  if (monster.level('stun')) return 'stunned';
  const own = threats.filter((threat) => threat.attacker === monster.name);
  const victim = victimOf(intent, state.party.members) ?? (intent.aim === 'self' ? '' : 'all');
  const strikes = intent.effects.some((effect) => effect.do === 'damage' || effect.do === 'glare');
  if (strikes && own.length === 0) return 'dies before it strikes';

  const parts = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage') return damageRange(own);
    if (effect.do === 'glare')
      return own.some((threat) => threat.outcome !== 'hurt') ? 'to stone!' : 'is safe';
    return effect.do === 'status' && effect.onSelf && strikes ? [] : describeEffect(effect, intent.aim);
  });
  const blows =
    sum(intent.effects, (effect) => (effect.do === 'damage' ? (effect.times ?? 1) : 0)) *
    Math.max(1, monster.level('mob'));
  return `${intent.name}${blows > 1 ? ` x${blows}` : ''}: ${[victim, parts.join(', ')].join(' ').trim()}`;
}

function damageRange(threats: readonly Threat[]): string {
  const damages = threats.map((threat) => threat.damage);
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  if (most === 0) return 'blocks';
  return least === most ? `-${most}` : `up to -${most}`;
}

/** What the coming turn does to a member: "-12", "door" or "DIES"; empty if nothing. */
export function describeDanger({ threats }: Frame, name: string): string {
  const own = threats.filter((threat) => threat.target === name);
  if (own.some((threat) => threat.outcome === 'death')) return 'DIES';
  if (own.some((threat) => threat.outcome === 'doorstep')) return 'door';
  const damage = sum(own, (threat) => threat.damage);
  return damage > 0 ? `-${damage}` : '';
}
