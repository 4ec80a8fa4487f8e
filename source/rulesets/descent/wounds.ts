import type { Character } from '../../dungeon/characters';
import type { Draft } from '../../dungeon/draft';
import { Monster } from '../../dungeon/monster';
import type { Damage, Statuses } from '../../dungeon/moves';
import { AFFLICTIONS, EXPOSED_FACTOR, MOB, REVIVAL_MIGHT, SCAR } from './content/numbers';

export type Body = Character | Monster;
export type Consequence = 'none' | 'doorstep' | 'kill';

/** Names are unique across both sides of a fight. */
export function bodyNamed(draft: Draft, name: string): Body | undefined {
  return draft.party.named(name) ?? draft.state.fight?.monsters.named(name);
}

export function store(draft: Draft, body: Body): void {
  if (!(body instanceof Monster)) {
    draft.party = draft.party.updated(body);
    return;
  }
  const men = body.level('mob') > 0 ? Math.ceil((MOB.men * body.health) / body.maxHealth) : 0;
  draft.monsters = draft.monsters.updated(body.withLevel('mob', men));
}

/** The force of one blow, before block. A relic strikes with no attacker behind it. */
export function forceOf(effect: Damage, attacker: Body | undefined, target: Body): number {
  let force = effect.amount + (attacker ? attacker.level('might') + attacker.level('fury') : 0);
  if (effect.finisher && target.health * 2 <= target.maxHealth) force *= 2;
  if (attacker?.level('weak')) force = Math.ceil(force / 2);
  if (target.level('exposed')) force = Math.floor(force * EXPOSED_FACTOR);
  const armor = effect.pierce ? 0 : target.level('armor') + MOB.armorEach * target.level('mob');
  return Math.max(1, force - armor);
}

export function charmOf(target: Body): number {
  return target.level('exposed') || target.level('stun') ? 0 : target.level('charm');
}

/** A member at 0 is at death's door, and falls only to a blow, which has a `striker`. */
export function wound(draft: Draft, body: Body, damage: number, striker?: string): Consequence {
  if (damage < body.health || damage === 0) {
    store(draft, body.withHealth(body.health - damage));
    return 'none';
  }
  if (body instanceof Monster) return fell(draft, body);
  if (body.health > 0) {
    store(draft, body.grown(-Math.min(SCAR, body.maxHealth - 1), 0).withHealth(0));
    draft.emit({ type: 'doorstep', name: body.name });
    return 'doorstep';
  }
  if (striker) draft.loseMember(body, striker);
  return 'none';
}

function fell(draft: Draft, monster: Monster): Consequence {
  const full = monster.level('revive');
  if (full === 0) {
    draft.loseMonster(monster);
    return 'kill';
  }
  const health = AFFLICTIONS.some((status) => monster.level(status)) ? Math.ceil(full / 2) : full;
  const statuses: Statuses = { boss: monster.level('boss'), might: monster.level('might') + REVIVAL_MIGHT };
  store(
    draft,
    monster
      .grown(full - monster.maxHealth, 0)
      .withHealth(health)
      .withStatuses(statuses),
  );
  draft.emit({ type: 'revived', name: monster.name, health });
  return 'none';
}

/** The poisoned can't be healed. */
export function restore(draft: Draft, healer: string, body: Body, offered: number): void {
  const amount = Math.min(offered, body.missingHealth);
  if (amount === 0) return;
  if (body.level('poison')) {
    draft.emit({ type: 'unhealed', name: body.name });
    return;
  }
  store(draft, body.withHealth(body.health + amount));
  draft.emit({ type: 'heal', healer, target: body.name, amount });
}
