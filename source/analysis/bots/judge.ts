// What master makes of a state in a campaign's fight, in points of the party's health. The weights were fitted by playing
// fights out. Those in appraise.ts belong to the released bots, whose games must stay as they are.

import { monstersTurn } from '../../campaign/fight/forecast';
import type { Foe } from '../../campaign/model/bodies';
import type { CampaignState } from '../../campaign/model/state';
import { campaignFight } from '../../campaign/rules';
import { sum } from '../../core/lists';
import { healthOf, PARTY_LIMIT, powerOf } from '../../dungeon/combatant';
import { damageTo } from '../../dungeon/events';
import { fightOf, monstersOf } from '../../dungeon/state';
import { type Job, lossesUntilDead, yieldOfSpareBlock } from './appraise';
import { type Judge, tryDefaultRound } from './search';

/** A member is worth this for being alive, and so much for each point of full health and of its last fifth of health. */
const LIFE = 50;
const FULL_HEALTH = 2.3;
const LAST_HEALTH = 0.9;
const LAST_SHARE = 0.22;
/** A round's damage is reckoned from the party's power, and from a trial round of plain attacks. */
const PACE_OF_POWER = 0.7;
const PACE_OF_TRIAL = 1.2;
/** What a monster takes in a round, for each point of its power. */
const DANGER_OF_POWER = 0.7;
const BOSS_DANGER = 1.7;
/** What a point of focus is worth in this fight, in turns, and after it, for each point of a member's power. */
const FOCUS_NOW = 0.38;
const FOCUS_LATER = 0.1;
/** How much each member who has yet to act lessens the worry about the monsters' turn. */
const TRUST = 0.33;
/** What such a member gains from an exposed monster, in turns. */
const OPENING = 0.7;
const LONGEST_OUTLOOK = 4;

/** The measures of one fight, taken once so that all lines of a round are judged alike. */
interface Scales {
  /** The damage of a round, and of one member's turn. */
  readonly pace: number;
  readonly turn: number;
  /** The health that a point of damage saves. */
  readonly rate: number;
  readonly rounds: number;
  /** What a monster takes in a round, on average. */
  readonly blow: number;
  /** The damage that relics make of a point of block that is left over. */
  readonly spareBlock: number;
  readonly power: number;
  readonly might: number;
}

export function judgeCampaign(start: CampaignState): Judge<CampaignState> {
  const scales = scalesOf(start);
  return (state, waiting) => {
    const monsters = monstersOf(state);
    if (monsters.length === 0) return valueOf(state, scales);
    const afterwards = valueOf(monstersTurn(state).current, scales);
    if (waiting === 0) return afterwards;
    const isOpen = monsters.some(({ statuses }) => statuses.of('exposed'));
    const opening = isOpen ? OPENING * waiting * scales.turn * scales.rate : 0;
    const worry = 1 / (1 + TRUST * waiting);
    return opening + (1 - worry) * valueOf(state, scales) + worry * afterwards;
  };
}

function scalesOf(start: CampaignState): Scales {
  const { party } = start;
  const monsters = monstersOf(start);
  const power = powerOf(party);
  const might = sum(party.members, ({ statuses }) => statuses.of('might'));
  const { actions, tried } = tryDefaultRound(campaignFight, start);
  const dealt = sum(monsters, ({ who }) => damageTo(who, tried.events));
  const pace = PACE_OF_POWER * (power + might) + (PACE_OF_TRIAL * dealt * party.size) / actions.length + 1;
  const danger = sum(monsters, (monster) => dangerOf(monster, monster.statuses.of('might')));
  return {
    pace,
    turn: pace / party.size,
    rate: danger / pace,
    rounds: Math.min(LONGEST_OUTLOOK, healthOf(fightOf(start).monsters) / (1.3 * pace)),
    blow: danger / monsters.length,
    spareBlock: yieldOfSpareBlock(start),
    power: Math.max(1, power),
    might,
  };
}

function valueOf(state: CampaignState, scales: Scales): number {
  const { turn, rate, rounds } = scales;
  const { members } = state.party;
  const monsters = monstersOf(state);
  let value = (FOCUS_LATER * state.focus * scales.power) / PARTY_LIMIT;
  let boons = FOCUS_NOW * state.focus * turn * rate;
  let power = 0;
  let might = 0;
  for (const member of members) {
    let { health } = member;
    power += member.power;
    for (const { status, level } of monsters.length > 0 ? member.statuses.list : []) {
      if (status === 'might') might += level;
      else if (status === 'poison') health = Math.max(0, health - 0.15 * level * (level + 1));
      else if (status === 'stun') value -= 0.75 * level * turn * rate;
      else if (status === 'weak') value -= 0.38 * level * turn * rate;
      else if (status === 'echo') boons += 0.45 * Math.min(level, rounds) * turn * rate;
      else if (status === 'veil') boons += 0.35 * Math.min(level, rounds) * scales.blow;
      else if (status === 'block') boons += 0.5 * level * scales.spareBlock * rate;
      else if (status === 'armor') boons += 0.5 * level * rounds;
      else if (status === 'thorns') boons += 0.3 * level * rounds * rate;
    }
    const { maxHealth } = member;
    value += LIFE + FULL_HEALTH * maxHealth + health + LAST_HEALTH * Math.min(health, LAST_SHARE * maxHealth);
  }
  if (monsters.length === 0) return value;
  const pace = Math.max(1, (scales.pace * power) / scales.power + 0.6 * (might - scales.might));
  const jobs = monsters.map((monster) => jobOf(monster, monsters.length - 1, pace, turn));
  let roundsLeft = 0;
  for (const job of jobs) roundsLeft += job.rounds;
  // Boons end with the fight. Without this limit, hoarding them could look better than winning it.
  return value - lossesUntilDead(jobs, 0.05) + Math.min(boons, roundsLeft * rate * scales.pace);
}

function jobOf(monster: Foe, company: number, pace: number, turn: number): Job {
  const { health } = monster;
  let work = health;
  let might = 0;
  let spared = 0;
  for (const { status, level } of monster.statuses.list) {
    if (status === 'might') might += level;
    else if (status === 'zeal') might += level * (1 + health / pace / 2);
    else if (status === 'poison') work -= Math.min(health - 1, (level * (level + 1)) / 2, 2 * level);
    else if (status === 'revive') work += level;
    else if (status === 'split') work += 2 * level;
    else if (status === 'block') work += level / 2;
    else if (status === 'veil') work += 0.36 * level * turn;
    else if (status === 'armor' || status === 'thorns') work += (level * health) / turn / 3;
    else if (status === 'exposed' && level > 1) work -= 0.22 * Math.min(pace, health);
    else if (status === 'volatile') work -= Math.min(health / 2, 0.4 * level * company);
    else if (status === 'weak' && level > 1) spared = 0.3;
  }
  const rounds = Math.max(1, work) / pace;
  return { danger: dangerOf(monster, might) * (1 - spared / Math.max(1, rounds)), rounds };
}

function dangerOf({ power, statuses }: Foe, might: number): number {
  return DANGER_OF_POWER * (power + 0.65 * might) * (statuses.of('boss') ? BOSS_DANGER : 1);
}
