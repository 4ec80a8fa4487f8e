import { relicsTriggeredBy } from '../../campaign/model/relics';
import type { CampaignState } from '../../campaign/model/state';
import { HeldStatuses } from '../../campaign/model/statuses';
import { sum } from '../../core/lists';
import { type Combatant, powerOf } from '../../dungeon/combatant';
import { type DungeonState, monstersOf } from '../../dungeon/state';

// All figures are in points of the party's health.
const LIFE = 60;
const LOW_HEALTH = 0.35;
const BOSS_DANGER = 2;
/** Skills make a member's turn worth about this many plain attacks. */
const SKILL_FACTOR = 1.3;

/** Classic combatants have no statuses. */
type Appraised = Combatant & { readonly statuses?: HeldStatuses };

/** A monster that is still to be killed: what it takes in a round, and the rounds of work that it needs. */
export interface Job {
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
  const pace = SKILL_FACTOR * force + 1;
  const jobs = monstersOf(state).map((monster) => jobOf(monster, pace));
  return lossesUntilDead(jobs, 0.3);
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

/**
 * Supposes that the monsters are killed in the best order: the most danger for the least work first. Each also strikes
 * for `lead` rounds more than it takes to kill it.
 */
export function lossesUntilDead(jobs: Job[], lead: number): number {
  // For five at most, sorting by insertion is several times as fast as `sort`.
  for (let next = 1; next < jobs.length; next++) {
    const job = jobs[next]!;
    let place = next;
    for (; place > 0 && isMorePressing(job, jobs[place - 1]!); place--) jobs[place] = jobs[place - 1]!;
    jobs[place] = job;
  }
  let losses = 0;
  let rounds = 0;
  for (const job of jobs) losses += job.danger * (lead + (rounds += job.rounds));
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

/** What the relics make of a point of block that is left over. */
export function yieldOfSpareBlock(state: CampaignState): number {
  const relics = relicsTriggeredBy(state, 'blockLeft');
  return sum(relics, ({ relic }) => sum(relic.effects, ({ perPower = 0 }) => perPower));
}

/** The damage that a point of focus buys, for each point of its spender's power. */
export const FOCUS_DAMAGE = 0.7;
/** The health that a point of damage saves in a usual fight. */
const USUAL_RATE = 0.45;
/** In rounds. */
const LONGEST_OUTLOOK = 4;

/** Appraises the states that one choice can lead to, with the focus and the statuses that pay off later. */
export function withProspects(view: CampaignState): (state: CampaignState) => number {
  const force = powerOf(view.party);
  const power = force / view.party.size;
  const monsters = monstersOf(view);
  const danger = sum(monsters, (monster) => monster.power * (monster.statuses.of('boss') ? 1.7 : 1));
  const rate = danger / force;
  const health = sum(monsters, (monster) => monster.health);
  const rounds = Math.min(LONGEST_OUTLOOK, health / (1.7 * force));
  const blow = danger / monsters.length;
  const focus = (FOCUS_DAMAGE * power * (rate + USUAL_RATE)) / 2;
  const spareBlock = yieldOfSpareBlock(view);

  return (state) => {
    let value = appraise(state) + focus * state.focus;
    const foes = monstersOf(state);
    if (foes.length === 0) return value;
    let boons = 0;
    for (const member of state.party.members) {
      for (const { status, level } of member.statuses.list) {
        if (status === 'echo') boons += Math.min(level, rounds) * 1.1 * member.power * rate;
        else if (status === 'veil') boons += Math.min(level, rounds) * blow * 0.4;
        else if (status === 'block') boons += level * spareBlock * rate * 0.5;
        else if (status === 'armor') boons += level * rounds * 0.5;
        else if (status === 'thorns') boons += level * rounds * rate * 0.3;
      }
    }
    // Boons end with the fight. Without this limit, hoarding them could look better than winning it.
    value += Math.min(boons, health * rate);
    for (const monster of foes) {
      for (const { status, level } of monster.statuses.list) {
        if (status === 'volatile') value += level * (monsters.length - 1) * rate * 0.3;
        else if (status === 'weak' && level > 1) value += monster.power * 0.3;
        else if (status === 'exposed' && level > 1) value += Math.min(force, monster.health) * rate * 0.3;
        else if (status === 'veil') value -= level * power * rate * 0.8;
        else if (status === 'armor' || status === 'thorns')
          value -= level * Math.min(rounds, monster.health / force) * rate;
        else if (status === 'split') value -= 2 * level * rate;
        else if (status === 'zeal') value -= level * monster.health * 0.1;
      }
    }
    return value;
  };
}
