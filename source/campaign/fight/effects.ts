import { PLAY_LIMITS } from '../../core/limits';
import { best, remember } from '../../core/lists';
import type { Identity } from '../../dungeon/combatant';
import { healthAfter } from '../../dungeon/events';
import { monstersOf } from '../../dungeon/state';
import { type Body, bodyOf, updateBody, withStatus } from '../model/bodies';
import type { Trigger } from '../model/content';
import { type Aim, type Damage, type Effect, type Move, scaled } from '../model/moves';
import { relicsTriggeredBy } from '../model/relics';
import type { CampaignChange } from '../model/state';
import type { Status } from '../model/statuses';
import { gainFocus } from './focus';
import { react, REACTIONS } from './reactions';
import { reinforce, spawn } from './spawning';
import { harm, restore, suffer } from './wounds';

/** Carries out a move, be it a member's, a monster's or a relic's. `chosen` is its one target, if it has one. */
export function perform(change: CampaignChange, by: Identity, move: Move, chosen?: Identity): void {
  const { aim, effects } = move;
  const canDie = change.current.content.deathEndsMoves && bodyOf(change, by) !== undefined;
  const goesOn = (): boolean => !canDie || bodyOf(change, by) !== undefined;
  const isSingle = aim === 'foe' || aim === 'ally' || aim === 'self';
  for (const who of isSingle ? [chosen ?? by] : reached(change, by, aim).map((body) => body.who)) {
    for (const effect of effects) {
      const target = goesOn() && bodyOf(change, effect.do === 'status' && effect.onSelf ? by : who);
      // An attack that was never made carries nothing with it.
      if (target && applyEffect(change, effect, by, target) === 'missed') break;
    }
  }
  for (const effect of effects) if (goesOn()) applyOwnEffect(change, effect, by);
}

/**
 * Lets the relics answer a trigger. `self` is whoever set them off, `foe` the monster that had a part in it, and `size`
 * how much there was of it.
 */
export function triggerRelics(
  change: CampaignChange,
  trigger: Trigger,
  self?: Identity,
  foe?: Identity,
  size: number = change.current.depth + 1,
): void {
  for (const { who, relic, moves } of relicsTriggeredBy(change.current, trigger)) {
    const { triggerDepth, triggeredEffects } = change;
    if (triggerDepth >= PLAY_LIMITS.triggerDepth || triggeredEffects >= PLAY_LIMITS.triggeredEffects) return;
    for (const effect of relic.effects)
      change.triggeredEffects += effect.do === 'damage' ? blowsOf(effect, undefined) : 1;
    const move = remember(moves, size, () => ({ aim: relic.aim, effects: scaled(relic.effects, size) }));
    change.triggerDepth++;
    perform(change, who, move, relic.aim === 'foe' ? foe : self);
    change.triggerDepth--;
  }
}

function reached(change: CampaignChange, by: Identity, aim: Aim): readonly Body[] {
  const isParty = (by.side === 'party') !== (aim === 'foes' || aim === 'frailest');
  const side: readonly Body[] = isParty ? change.party.members : monstersOf(change.current);
  if (aim === 'foes' || aim === 'allies' || side.length === 0) return side;
  return [best(side, (body) => (aim === 'weakest' ? body.missingHealth / body.maxHealth : -body.health))];
}

/** The effects that are the mover's own, and come once however many targets there are. */
function applyOwnEffect(change: CampaignChange, effect: Effect, by: Identity): void {
  if (effect.do === 'focus') gainFocus(change, by, effect.amount);
  const bleeder = effect.do === 'bleed' && bodyOf(change, by);
  if (bleeder) suffer(change, bleeder, 'strain', effect.amount);
}

function applyEffect(change: CampaignChange, effect: Effect, by: Identity, target: Body): 'missed' | void {
  switch (effect.do) {
    case 'damage':
      return attack(change, effect, by, target);
    case 'heal':
      return restore(change, by, target, effect.amount);
    case 'status':
      return afflict(change, by, target, effect.status, effect.amount);
    case 'cure':
      return shed(change, target, 'isAffliction');
    case 'strip':
      return shed(change, target, 'isBoon');
    case 'focus':
    case 'bleed':
      return;
    case 'glare':
      return glare(change, target);
    case 'summon':
      return summon(change, effect.monster);
    default:
      return effect satisfies never;
  }
}

export function afflict(
  change: CampaignChange,
  by: Identity,
  target: Body,
  intended: Status,
  amount: number,
): void {
  let status = intended;
  for (const { rule } of target.statuses.list) status = rule.receives?.(status) ?? status;
  updateBody(change, withStatus(target, status, amount));
  change.emit({ type: 'status', by, who: target.who, status, amount });
  if (target.who.side === 'party' || (status !== 'stun' && status !== 'weak')) return;
  react(change, target, 'defies');
  triggerRelics(change, 'hindered', by, target.who);
}

/** Removes the statuses with a trait. */
function shed(change: CampaignChange, target: Body, trait: 'isAffliction' | 'isBoon'): void {
  const left = target.statuses.map(({ rule, level }) => (rule[trait] ? 0 : level));
  updateBody(change, target.withStatuses(left));
  if (left !== target.statuses)
    change.emit({ type: trait === 'isBoon' ? 'stripped' : 'cured', who: target.who });
}

export const STONE_TURNS = 2;

function glare(change: CampaignChange, target: Body): void {
  const { who, statuses, health } = target;
  if (statuses.having('isShield')) return change.emit({ type: 'averted', who });
  change.emit({ type: 'petrified', who });
  harm(change, target.withStatuses(statuses.with('stun', STONE_TURNS)), health);
}

function summon(change: CampaignChange, kind: string): void {
  if (change.current.fight) reinforce(change, spawn(change.current, kind, change.monsters.members));
}

/** How many blows a damage effect comes to. A relic strikes with no attacker behind it. */
export function blowsOf(effect: Damage, attacker: Body | undefined): number {
  const blows = (effect.times ?? 1) * Math.max(1, attacker?.statuses.total('blows') ?? 0);
  return Math.min(blows, PLAY_LIMITS.blows);
}

function attack(change: CampaignChange, effect: Damage, by: Identity, first: Body): 'missed' | void {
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
  for (const { status, level } of target.statuses.list) {
    const retaliate = REACTIONS[status]?.retaliate;
    const pricked = retaliate && !ranged && bodyOf(change, by);
    if (pricked) retaliate(change, pricked, level);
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
