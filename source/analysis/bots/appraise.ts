import { sum } from '../../core/lists';
import type { Character } from '../../dungeon/characters';
import type { Monster } from '../../dungeon/monster';
import { type DungeonState, monstersOf } from '../../dungeon/state';

// All figures are in points of the party's health.
const LIFE = 60;
const LOW_HEALTH = 0.35;
const BOSS_DANGER = 2;
/** Skills make a member's turn worth about this many plain attacks. */
const SKILL_FACTOR = 1.3;

/** How well the party stands: what it has, less what the monsters will take before they are dead. */
export function appraise(state: DungeonState): number {
  return sum(state.party.members, worthOf) - expectedLosses(state);
}

function worthOf(member: Character): number {
  const poison = member.level('poison');
  const health = Math.max(0, member.health - (poison * (poison + 1)) / 3);
  const lostTurns = member.level('stun') + member.level('weak') / 2;
  return (
    LIFE +
    2 * member.maxHealth +
    health +
    Math.min(health, member.maxHealth * LOW_HEALTH) * 1.5 -
    (lostTurns * member.power) / 2
  );
}

/** Supposes that the monsters are killed in the best order: the most danger for the least work first. */
function expectedLosses(state: DungeonState): number {
  const pace = SKILL_FACTOR * sum(state.party.members, (member) => member.power + member.level('might')) + 1;
  const jobs = monstersOf(state).map((monster) => ({
    danger: dangerOf(monster),
    rounds: workFor(monster) / pace,
  }));
  jobs.sort((one, other) => one.rounds * other.danger - other.rounds * one.danger);
  let rounds = 0;
  return sum(jobs, (job) => job.danger * (0.3 + (rounds += job.rounds)));
}

function dangerOf(monster: Monster): number {
  return (monster.power + monster.level('might')) * (monster.level('boss') ? BOSS_DANGER : 1.2);
}

function workFor(monster: Monster): number {
  const poison = monster.level('poison');
  const health = Math.max(1, monster.health - Math.min((poison * (poison + 1)) / 2, poison * 2.5));
  return health + monster.level('revive') + monster.level('block') / 2;
}
