import type { Character } from './characters';
import type { Draft } from './draft';
import { TILE } from './level';

export interface Trap {
  readonly harmChance: number;
  readonly treasure: readonly [number, number];
  readonly mostDamage: number;
}

export function collectTreasure(draft: Draft, amount: number, inTrap: boolean = false): void {
  draft.setTile(draft.state.position, TILE.blank);
  draft.party = draft.party.gaining(amount);
  draft.emit({ type: 'treasure', amount, inTrap });
}

export function springTrap(
  draft: Draft,
  trap: Trap,
  wound: (member: Character, damage: number) => void,
): void {
  const { dice } = draft;
  if (!dice.chance(trap.harmChance)) {
    collectTreasure(draft, dice.between(...trap.treasure), true);
    return;
  }
  draft.setTile(draft.state.position, TILE.blank);
  const rolls = draft.party.members.map((member) => ({ member, damage: dice.between(0, trap.mostDamage) }));
  draft.emit({ type: 'trap', wounds: rolls.map(({ member, damage }) => ({ name: member.name, damage })) });
  for (const { member, damage } of rolls) wound(member, damage);
}
