import { PLAY_LIMITS } from '../../core/limits';
import { clamp } from '../../core/lists';
import { Identity } from '../../dungeon/combatant';
import { Foe, withStatus } from '../model/bodies';
import { type Group, lookUp, type MonsterKind, type Twist } from '../model/content';
import { adjusted } from '../model/relics';
import { type CampaignChange, type CampaignState, floorOf } from '../model/state';
import { HeldStatuses } from '../model/statuses';

export function spawnGroup(state: CampaignState, group: Group, twist?: Twist): Foe[] {
  const monsters: Foe[] = [];
  for (const id of group) {
    const monster = spawn(state, id, monsters);
    monsters.push(twist && monsters.length === 0 ? twisted(state, monster, twist) : monster);
  }
  return monsters;
}

/** Adds a monster to the fight, unless the monsters' side is full. */
export function reinforce(change: CampaignChange, monster: Foe): void {
  if (change.monsters.isFull) return;
  change.monsters = change.monsters.joinedBy(monster);
  change.emit({ type: 'summoned', who: monster.who, health: monster.health });
}

/** Two small ones, with no traits, take the place of a dead monster. */
export function divide(change: CampaignChange, parent: Foe, health: number): void {
  for (let half = 0; half < 2; half++) {
    const whole = spawn(change.current, parent.kind, [parent, ...change.monsters.members]);
    const small = whole.grown(health - whole.maxHealth, -Math.floor(whole.power / 2));
    reinforce(change, small.withStatuses(HeldStatuses.NONE));
  }
}

function twisted({ content }: CampaignState, monster: Foe, { name, status, amount, perPower }: Twist): Foe {
  const { who, statuses, power, reward, movesMade } = monster;
  const factor = statuses.of('boss') ? 1 : (content.survey?.leader ?? 1);
  const health = clamp(Math.round(monster.health * factor), 1, PLAY_LIMITS.amount);
  // The same fields in the same order as in `spawn`: one more shape would slow every copy of a combatant.
  return new Foe({
    who: new Identity(who.side, who.id, who.kind, `${name} ${who.name}`),
    health,
    maxHealth: health,
    power,
    reward,
    statuses: withStatus(monster, status, Math.ceil(amount + perPower * power)).statuses,
    movesMade,
  });
}

/** Monsters of one kind are lettered, and start at different points of their cycle. */
export function spawn(state: CampaignState, kindId: string, company: readonly Foe[]): Foe {
  const kind = lookUp(state.content.monsters, kindId);
  const { toughness, ferocity } = floorOf(state);
  const nameFor = (rank: number): string =>
    rank === 0 ? kind.name : `${kind.name} ${'ABCDEFG'.charAt(rank)}`;
  let rank = 0;
  while (company.some((monster) => monster.name === nameFor(rank))) rank++;
  const id = Math.max(0, ...company.map(({ who }) => who.id + 1));
  const health = Math.max(1, adjusted(state, 'toughness', kind.health * toughness));
  return new Foe({
    who: new Identity('monsters', id, kind.id, nameFor(rank)),
    health,
    maxHealth: health,
    power: adjusted(state, 'ferocity', kind.power * ferocity),
    reward: Math.ceil(kind.health / state.content.healthPerCoin),
    statuses: traitsOn(kind, toughness),
    movesMade: rank,
  });
}

export function traitsOn({ traits = {} }: MonsterKind, toughness: number): HeldStatuses {
  return HeldStatuses.from(traits).map(({ rule, level }) =>
    rule.isToughness ? Math.round(level * toughness) : level,
  );
}
