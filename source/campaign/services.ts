import { at } from '../core/lists';
import { ALL_READY, type Hero } from './bodies';
import { HeldStatuses } from './held-statuses';
import type { CampaignChange } from './state';

/** Statuses and cooldowns end with the fight, and one at death's door steps back from it. */
export function outOfFight(member: Hero): Hero {
  return member
    .withStatuses(HeldStatuses.NONE)
    .withCooldowns(ALL_READY)
    .withHealth(Math.max(1, member.health));
}

export function healParty(change: CampaignChange, percent: number): void {
  change.party = change.party.map((member) => healed(member, percent));
}

/** The fallen grow too, so that one who is raised has not been left behind. */
export function growParty(change: CampaignChange, health: number, power: number): void {
  const grown = (member: Hero): Hero => member.grown(Math.max(health, 1 - member.maxHealth), power);
  change.party = change.party.map((member) => outOfFight(grown(member)));
  change.set({ fallen: change.current.fallen.map((member) => grown(member).withHealth(0)) });
}

export function raiseLastFallen(change: CampaignChange, percent: number): void {
  const { fallen } = change.current;
  const member = at(fallen, fallen.length - 1);
  change.party = change.party.joinedBy(outOfFight(healed(member, percent)));
  change.set({ fallen: fallen.slice(0, -1) });
  change.emit({ type: 'raised', who: member.who });
}

/** By less than nothing it hurts, but it never kills. */
function healed(member: Hero, percent: number): Hero {
  return member.withHealth(Math.max(1, member.health + Math.ceil((member.maxHealth * percent) / 100)));
}
