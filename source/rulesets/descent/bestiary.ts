import type { Dice } from '../../core/dice';
import { at, best } from '../../core/lists';
import type { Character } from '../../dungeon/characters';
import { Monster } from '../../dungeon/monster';
import { KIND_BY_ID, lookUp } from './catalogue';
import type { Floor, Group } from './content/floors';
import type { MonsterMove } from './content/monsters';

const HEALTH_PER_COIN = 5;

export function spawnGroup(group: Group, floor: Floor): Monster[] {
  const monsters: Monster[] = [];
  for (const id of group) monsters.push(spawn(id, floor, monsters));
  return monsters;
}

/** Monsters of one kind are numbered, and start at different points of their cycle. */
export function spawn(id: string, floor: Floor, company: readonly Monster[]): Monster {
  const kind = lookUp(KIND_BY_ID, id);
  const nameFor = (rank: number): string => (rank === 0 ? kind.name : `${kind.name} ${'ABCDE'.charAt(rank)}`);
  let rank = 0;
  while (company.some((monster) => monster.name === nameFor(rank))) rank++;

  const health = Math.round(kind.health * floor.toughness);
  const { revive } = kind.traits ?? {};
  return new Monster({
    kind: id,
    name: nameFor(rank),
    health,
    maxHealth: health,
    power: Math.round(kind.power * floor.ferocity),
    reward: Math.ceil(kind.health / HEALTH_PER_COIN),
    statuses: revive ? { ...kind.traits, revive: Math.round(revive * floor.toughness) } : kind.traits,
    beat: rank,
  });
}

export function announceIntent(
  monster: Monster,
  members: readonly Character[],
  dice: Dice,
  isRestless: boolean,
): Monster {
  const { moves } = lookUp(KIND_BY_ID, monster.kind);
  const move = at(moves, monster.beat % moves.length);
  const target = move.aim === 'foe' ? choosePrey(move, members, dice).name : null;
  const intent = { name: move.name, aim: move.aim, effects: move.effects(monster.power), target };
  if (!isRestless) return monster.intending(intent);
  const effects = intent.effects.map((effect) =>
    effect.do === 'damage' ? { ...effect, times: 2 * (effect.times ?? 1) } : effect,
  );
  return monster.withLevel('might', monster.level('might') + 1).intending({ ...intent, effects });
}

function choosePrey({ prey }: MonsterMove, members: readonly Character[], dice: Dice): Character {
  if (!prey) return dice.pick(members);
  return best(members, (member) => (prey === 'weakest' ? -member.health : member.power));
}
