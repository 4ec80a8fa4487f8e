import type { Combatant } from '../dungeon/combatant';
import { healthAfter } from '../dungeon/events';
import type { ClassicChange } from './state';

export const MISS_CHANCE = { party: 15, monsters: 50 } as const;

/** Rolls one attack, and gives its damage. */
export function attack(change: ClassicChange, attacker: Combatant, target: Combatant): number {
  const hit = !change.dice.chance(MISS_CHANCE[attacker.who.side]);
  const damage = hit ? attacker.power : 0;
  const health = healthAfter(target, damage);
  change.emit({ type: 'attack', by: attacker.who, who: target.who, hit, damage, health });
  return damage;
}
