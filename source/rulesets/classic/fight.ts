import names from '../../../assets/names.json' with { type: 'json' };
import type { Dice } from '../../core/dice';
import { at, best } from '../../core/lists';
import { type Action, indexOf, numbered, preferring } from '../../dungeon/actions';
import type { Character } from '../../dungeon/characters';
import type { Combatant } from '../../dungeon/combatant';
import type { Draft } from '../../dungeon/draft';
import { Monster } from '../../dungeon/monster';
import { PARTY_LIMIT } from '../../dungeon/party';
import { actingMember, type DungeonState, monstersOf } from '../../dungeon/state';

export const MISS_CHANCE = { party: 15, monsters: 50 } as const;

export function rollMonsters(dice: Dice): Monster[] {
  return dice.draw(names.monsters, dice.between(1, PARTY_LIMIT)).map((name) => {
    const health = dice.between(15, 35);
    const [power, reward] = [dice.between(1, 6), dice.between(1, 10)];
    return new Monster({ kind: name.toLowerCase(), name, health, maxHealth: health, power, reward });
  });
}

export function isHealing(state: DungeonState): boolean {
  return actingMember(state).healsAmong(state.party.members);
}

export function choices(state: DungeonState): Action[] {
  if (isHealing(state))
    return targets(state.party.members, (member) => member.missingHealth / member.maxHealth);
  const { power } = actingMember(state);
  // The monster whose power is silenced with the fewest blows.
  return targets(monstersOf(state), (monster) => monster.power / Math.ceil(monster.health / power));
}

function targets<T>(candidates: readonly T[], urgency: (candidate: T) => number): Action[] {
  return preferring(candidates.indexOf(best(candidates, urgency)), numbered('target', candidates));
}

export function memberActs(draft: Draft, action: Action): void {
  const actor = actingMember(draft.state);
  if (isHealing(draft.state)) {
    const patient = at(draft.party.members, indexOf(action));
    const amount = Math.min(actor.power, patient.missingHealth);
    draft.party = draft.party.updated(patient.withHealth(patient.health + amount));
    draft.emit({ type: 'heal', healer: actor.name, target: patient.name, amount });
    return;
  }
  const monster = at(draft.monsters.members, indexOf(action));
  const health = monster.health - attack(draft, 'party', actor, monster);
  if (health > 0) draft.monsters = draft.monsters.updated(monster.withHealth(health));
  else draft.loseMonster(monster);
}

export function monstersAct(draft: Draft): void {
  for (const monster of draft.monsters.members) {
    if (draft.party.size === 0) return;
    const member = draft.dice.pick(draft.party.members);
    woundMember(draft, member, attack(draft, 'monsters', monster, member), monster.name);
  }
}

export function woundMember(draft: Draft, member: Character, damage: number, killer: string | null): void {
  if (damage < member.health) draft.party = draft.party.updated(member.withHealth(member.health - damage));
  else draft.loseMember(member, killer);
}

function attack(
  draft: Draft,
  side: keyof typeof MISS_CHANCE,
  attacker: Combatant,
  target: Combatant,
): number {
  const hit = !draft.dice.chance(MISS_CHANCE[side]);
  const damage = hit ? attacker.power : 0;
  draft.emit({ type: 'attack', side, attacker: attacker.name, target: target.name, hit, damage });
  return damage;
}
