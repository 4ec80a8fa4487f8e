import { Identity } from '../dungeon/combatant';
import { Foe } from './bodies';
import { floorOf, lookUp } from './catalogue';
import type { Group } from './content';
import { HeldStatuses } from './held-statuses';
import type { CampaignState } from './state';

export function spawnGroup(state: CampaignState, group: Group): Foe[] {
  const monsters: Foe[] = [];
  for (const id of group) monsters.push(spawn(state, id, monsters));
  return monsters;
}

/** Monsters of one kind are lettered, and start at different points of their cycle. */
export function spawn(state: CampaignState, kindId: string, company: readonly Foe[]): Foe {
  const kind = lookUp(state.content.monsters, kindId);
  const { toughness, ferocity } = floorOf(state);
  const nameFor = (rank: number): string => (rank === 0 ? kind.name : `${kind.name} ${'ABCDE'.charAt(rank)}`);
  let rank = 0;
  while (company.some((monster) => monster.name === nameFor(rank))) rank++;
  const id = Math.max(0, ...company.map(({ who }) => who.id + 1));
  const health = Math.round(kind.health * toughness);
  return new Foe({
    who: new Identity('monsters', id, kind.id, nameFor(rank)),
    health,
    maxHealth: health,
    power: Math.round(kind.power * ferocity),
    reward: Math.ceil(kind.health / state.content.healthPerCoin),
    statuses: HeldStatuses.from(kind.traits ?? {}).map(({ rule, level }) =>
      rule.isToughness ? Math.round(level * toughness) : level,
    ),
    movesMade: rank,
  });
}
