import { at, sum } from '../core/lists';
import { ALL_READY, type Body, bodyOf, type Foe, type Hero } from './bodies';
import type { Held } from './held-statuses';
import { announceIntent, victimOf } from './intents';
import { perform, triggerRelics } from './perform';
import { isBossFight } from './places';
import type { CampaignChange } from './state';

/** Rolls no dice, so what the intents promise is exactly what happens. */
export function monstersAct(change: CampaignChange): void {
  change.party = change.party.map(afterTurn);
  change.monsters = change.monsters.map(beforeTurn);
  upkeep(change, change.monsters.members);
  for (const { who } of change.monsters.members) {
    const monster = change.monsters.find(who);
    if (monster && change.party.size > 0) act(change, monster);
  }
  change.monsters = change.monsters.map(afterTurn);
  upkeep(change, change.party.members);
}

export function beginRound(change: CampaignChange): void {
  const { round } = change.fight;
  const { members } = change.party;
  change.party = change.party.map((member) => rested(beforeTurn(member)));
  for (const { who, statuses } of members)
    if (statuses.of('block') > 0) triggerRelics(change, 'blockLeft', who, undefined, statuses.of('block'));
  if (round === 1) triggerRelics(change, 'fight');
  triggerRelics(change, 'round');
  const patience = change.current.content.restlessRound[isBossFight(change.current) ? 'boss' : 'usual'];
  if (round === patience) change.emit({ type: 'restless' });
  const isLastStand = round < patience && isAsGoodAsWon(change);
  if (isLastStand) change.emit({ type: 'lastStand' });
  const isRestless = isLastStand || round >= patience;
  change.monsters = change.monsters.map((monster) => announceIntent(change, monster, isRestless));
}

function isAsGoodAsWon({ current, party, monsters }: CampaignChange): boolean {
  if (!current.content.lastStand || monsters.size !== 1 || isBossFight(current)) return false;
  return at(monsters.members, 0).health <= sum(party.members, ({ power }) => power);
}

export function losesTurn(change: CampaignChange, { who, statuses }: Body): boolean {
  if (!statuses.having('costsTurn')) return false;
  change.emit({ type: 'stunned', who });
  return true;
}

function act(change: CampaignChange, monster: Foe): void {
  const { who, intent } = monster;
  for (const { rule, level } of monster.statuses.list) rule.beforeMove?.(change, monster, level);
  if (losesTurn(change, monster) || !intent) return;
  change.emit({ type: 'move', who, move: intent.name });
  perform(change, who, intent, victimOf(intent, change.party.members));
}

function upkeep(change: CampaignChange, side: readonly Body[]): void {
  for (const { who } of side) {
    const body = bodyOf(change, who);
    if (body) for (const { rule, level } of body.statuses.list) rule.upkeep?.(change, body, level);
  }
}

const leftAfterTurn = ({ rule: { lasts }, level }: Held): number =>
  lasts === 'thisTurn' ? 0 : lasts === 'turns' ? level - 1 : level;
const leftBeforeTurn = ({ rule, level }: Held): number => (rule.lasts === 'untilNextTurn' ? 0 : level);

function afterTurn<Bearer extends Body>(body: Bearer): Bearer {
  return body.withStatuses(body.statuses.map(leftAfterTurn)) as Bearer;
}

function beforeTurn<Bearer extends Body>(body: Bearer): Bearer {
  return body.withStatuses(body.statuses.map(leftBeforeTurn)) as Bearer;
}

function rested(member: Hero): Hero {
  if (member.cooldowns === ALL_READY) return member;
  const cooldowns: Record<string, number> = {};
  for (const [verb, rounds] of Object.entries(member.cooldowns)) if (rounds > 1) cooldowns[verb] = rounds - 1;
  return member.withCooldowns(cooldowns);
}
