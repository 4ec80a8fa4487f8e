import type { Change } from './change';
import { healthAfter } from './events';
import { TILE } from './level';
import type { DungeonState, MemberOf } from './state';

export interface Trap {
  readonly harmChance: number;
  readonly treasure: readonly [number, number];
  readonly mostDamage: number;
}

export function collectTreasure(change: Change, amount: number, inTrap: boolean = false): void {
  change.setTile(change.current.position, TILE.blank);
  change.party = change.party.gaining(amount);
  change.emit({ type: 'treasure', amount, inTrap });
}

export function springTrap<State extends DungeonState>(
  change: Change<State>,
  trap: Trap,
  wound: (member: MemberOf<State>, damage: number) => void,
): void {
  const { dice } = change;
  if (!dice.chance(trap.harmChance)) {
    collectTreasure(change, dice.between(...trap.treasure), true);
    return;
  }
  change.setTile(change.current.position, TILE.blank);
  const rolls = change.party.members.map((member) => ({ member, damage: dice.between(0, trap.mostDamage) }));
  change.emit({
    type: 'trap',
    wounds: rolls.map(({ member, damage }) => ({
      who: member.who,
      damage,
      health: healthAfter(member, damage),
    })),
  });
  for (const { member, damage } of rolls) wound(member, damage);
}
