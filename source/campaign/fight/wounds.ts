import type { Identity } from '../../dungeon/combatant';
import { healthAfter } from '../../dungeon/events';
import { type Body, Foe, updateBody } from '../model/bodies';
import type { WoundCause } from '../model/events';
import { scarOf } from '../model/relics';
import type { CampaignChange } from '../model/state';
import { triggerRelics } from './effects';
import { react, REACTIONS } from './reactions';

type Consequence = 'deathsDoor' | 'kill' | undefined;

/** A member at 0 is at death's door, and falls only to a blow, which has a `striker`. */
export function wound(change: CampaignChange, body: Body, damage: number, striker?: Identity): Consequence {
  if (damage < body.health || damage === 0) setHealth(change, body, body.health - damage);
  else if (body instanceof Foe) return fell(change, body);
  else if (body.health > 0) {
    updateBody(change, body.grown(-Math.min(scarOf(change.current), body.maxHealth - 1), 0).withHealth(0));
    change.emit({ type: 'deathsDoor', who: body.who });
    return 'deathsDoor';
  } else if (striker) change.loseMember(body, striker.name);
  return undefined;
}

/** A wound in a fight, which relics may answer. */
export function harm(change: CampaignChange, body: Body, damage: number, striker?: Identity): void {
  const consequence = wound(change, body, damage, striker);
  if (consequence) triggerRelics(change, consequence, body.who);
  if (consequence !== 'kill') return;
  const poison = body.statuses.of('poison');
  if (poison > 0) triggerRelics(change, 'poisonedKill', body.who, undefined, poison);
  if (damage > body.health) triggerRelics(change, 'overkill', body.who, undefined, damage - body.health);
}

/** Damage from a status, which no armor or block stops. */
export function suffer(change: CampaignChange, body: Body, status: WoundCause, damage: number): void {
  if (body.health === 0) return;
  change.emit({ type: 'suffered', who: body.who, status, damage, health: healthAfter(body, damage) });
  harm(change, body, damage);
}

export function restore(change: CampaignChange, by: Identity, body: Body, offered: number): void {
  const { who } = body;
  const amount = Math.min(offered, body.missingHealth);
  if (amount === 0) return;
  if (body.statuses.having('stopsHealing')) return change.emit({ type: 'unhealed', who });
  setHealth(change, body, body.health + amount);
  change.emit({ type: 'heal', by, who, amount, health: body.health + amount });
  if (who.side === 'party' && change.current.fight) triggerRelics(change, 'healed', who, undefined, amount);
}

function setHealth(change: CampaignChange, body: Body, health: number): void {
  let changed = health === body.health ? body : body.withHealth(health);
  for (const { status, rule } of body.statuses.list) {
    if (rule.recount) changed = changed.withStatuses(changed.statuses.with(status, rule.recount(changed)));
  }
  updateBody(change, changed);
}

function fell(change: CampaignChange, monster: Foe): Consequence {
  for (const { rule, level } of monster.statuses.list) {
    const risen = rule.rise?.(monster, level);
    if (!risen) continue;
    updateBody(change, risen);
    change.emit({ type: 'revived', who: risen.who, health: risen.health });
    return undefined;
  }
  change.loseMonster(monster);
  alertMonsters(change, 'mourns');
  for (const { status, level } of monster.statuses.list) REACTIONS[status]?.dies?.(change, monster, level);
  return 'kill';
}

export function alertMonsters(change: CampaignChange, moment: 'mourns' | 'resents'): void {
  for (const monster of change.monsters.members) react(change, monster, moment);
}
