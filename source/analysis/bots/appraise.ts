import { HeldStatuses } from '../../campaign/model/statuses';
import type { Combatant } from '../../dungeon/combatant';
import { type DungeonState, monstersOf } from '../../dungeon/state';

// All figures are in points of the party's health.
const LIFE = 60;
const LOW_HEALTH = 0.35;
const BOSS_DANGER = 2;
/** Skills make a member's turn worth about this many plain attacks. */
const SKILL_FACTOR = 1.3;

/** Classic combatants have no statuses. */
type Appraised = Combatant & { readonly statuses?: HeldStatuses };

interface Job {
  readonly danger: number;
  readonly rounds: number;
}

/** How well the party stands: what it has, less what the monsters will take before they are dead. */
export function appraise(state: DungeonState): number {
  let worth = 0;
  for (const member of state.party.members) worth += worthOf(member);
  return worth - harmToCome(state);
}

export function harmToCome(state: DungeonState): number {
  let force = 0;
  for (const member of state.party.members as readonly Appraised[])
    force += member.power + (member.statuses?.of('might') ?? 0);
  return expectedLosses(monstersOf(state), SKILL_FACTOR * force + 1);
}

function worthOf(member: Appraised): number {
  const { statuses = HeldStatuses.NONE, maxHealth } = member;
  const poison = statuses.of('poison');
  const health = Math.max(0, member.health - (poison * (poison + 1)) / 3);
  const lostTurns = statuses.of('stun') + statuses.of('weak') / 2;
  return (
    LIFE +
    2 * maxHealth +
    health +
    Math.min(health, maxHealth * LOW_HEALTH) * 1.5 -
    (lostTurns * member.power) / 2
  );
}

/** Supposes that the monsters are killed in the best order: the most danger for the least work first. */
function expectedLosses(monsters: readonly Appraised[], pace: number): number {
  const jobs: Job[] = [];
  // Sorted as they come: for five at most, that is several times as fast as `sort`.
  for (const monster of monsters) {
    const job = jobOf(monster, pace);
    let place = jobs.length;
    for (; place > 0 && isMorePressing(job, jobs[place - 1]!); place--) jobs[place] = jobs[place - 1]!;
    jobs[place] = job;
  }
  let losses = 0;
  let rounds = 0;
  for (const job of jobs) losses += job.danger * (0.3 + (rounds += job.rounds));
  return losses;
}

function isMorePressing(job: Job, other: Job): boolean {
  return job.rounds * other.danger < other.rounds * job.danger;
}

function jobOf(monster: Appraised, pace: number): Job {
  const { statuses = HeldStatuses.NONE } = monster;
  const poison = statuses.of('poison');
  const health = Math.max(1, monster.health - Math.min((poison * (poison + 1)) / 2, poison * 2.5));
  return {
    danger: (monster.power + statuses.of('might')) * (statuses.of('boss') ? BOSS_DANGER : 1.2),
    rounds: (health + statuses.of('revive') + statuses.of('block') / 2) / pace,
  };
}
