import type { Identity } from '../dungeon/combatant';
import { healthAfter } from '../dungeon/events';
import { type Body, bodyOf, withStatus } from './bodies';
import type { Damage } from './effects';
import { gainFocus } from './focus';
import { triggerRelics } from './perform';
import type { CampaignChange } from './state';
import { harm, restore } from './wounds';

/** How many blows a damage effect comes to. A relic strikes with no attacker behind it. */
export function blowsOf(effect: Damage, attacker: Body | undefined): number {
  return (effect.times ?? 1) * Math.max(1, attacker?.statuses.total('blows') ?? 0);
}

export function attack(change: CampaignChange, effect: Damage, by: Identity, first: Body): 'missed' | void {
  const { who, statuses, health } = first;
  if (!effect.ranged && !statuses.having('stopsEvasion') && change.dice.chance(statuses.total('evasion'))) {
    change.emit({ type: 'attack', by, who, hit: false, damage: 0, health });
    return 'missed';
  }
  const user = bodyOf(change, by);
  landBlow(change, effect, by, user, first);
  for (let left = blowsOf(effect, user) - 1; left > 0; left--) {
    const attacker = bodyOf(change, by);
    const target = bodyOf(change, who);
    if (!target || (user && !attacker)) break;
    landBlow(change, effect, by, attacker, target);
  }
  if (effect.refund && !bodyOf(change, who)) gainFocus(change, by, effect.refund);
}

function landBlow(
  change: CampaignChange,
  effect: Damage,
  by: Identity,
  attacker: Body | undefined,
  target: Body,
): void {
  const { ranged } = effect;
  const force = forceOf(effect, attacker, target);
  const shield = target.statuses.having('isShield');
  const blocked = Math.min(force, shield?.level ?? 0);
  const damage = force - blocked;
  const health = healthAfter(target, damage);
  change.emit({ type: 'attack', by, who: target.who, hit: true, damage, health, blocked, ranged });

  let struck = shield ? withStatus(target, shield.status, -blocked) : target;
  for (const { rule, level } of target.statuses.list)
    struck =
      (attacker ? rule.struck?.(struck, level) : rule.struckByRelic?.(struck, change.current.content)) ??
      struck;
  harm(change, struck, damage, by);
  if (!attacker) return;
  const drinker = effect.drain && bodyOf(change, by);
  if (drinker) restore(change, by, drinker, target.health - health);
  for (const { rule, level } of target.statuses.list) {
    const pricked = rule.retaliate && !ranged && bodyOf(change, by);
    if (pricked) rule.retaliate?.(change, pricked, level);
  }
  if (by.side === 'party') return;
  if (blocked > 0) triggerRelics(change, 'blocked', target.who, by, blocked);
  if (damage > 0) triggerRelics(change, 'hurt', target.who, by, damage);
}

/** The force of one blow, before any shield. */
function forceOf(effect: Damage, attacker: Body | undefined, target: Body): number {
  let force = effect.amount + (attacker?.statuses.total('force') ?? 0);
  if (effect.plus && attacker) force += extraOf(effect.plus, attacker, target);
  if (effect.exploit && target.statuses.having('isAffliction')) force *= 2;
  if (effect.finisher && target.health * 2 <= target.maxHealth) force *= 2;
  if (attacker) for (const { rule } of attacker.statuses.list) force = rule.dealt?.(force) ?? force;
  for (const { rule, level } of target.statuses.list) force = rule.taken?.(force, level) ?? force;
  return Math.max(1, force - (effect.pierce ? 0 : target.statuses.total('armor')));
}

function extraOf(plus: NonNullable<Damage['plus']>, attacker: Body, target: Body): number {
  if (plus === 'wounds') return attacker.missingHealth;
  return (plus === 'block' ? attacker : target).statuses.of(plus);
}
