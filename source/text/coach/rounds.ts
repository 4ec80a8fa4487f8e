// Why one way to play a round is better than another, put together from what really differs.

import type { RoundAdvice } from '../../analysis/coach/advice';
import { isCampaign } from '../../analysis/coach/choices';
import { type MoveMade, type RoundOutcome, whoAll } from '../../analysis/coach/outcome';
import type { CampaignState } from '../../campaign/model/state';
import type { Status } from '../../campaign/model/statuses';
import { at, best, sum } from '../../core/lists';
import type { Identity, Side } from '../../dungeon/combatant';
import { damageTo } from '../../dungeon/events';
import { actingMember, monstersOf } from '../../dungeon/state';
import { statusTag } from '../campaign/effects';
import type { DungeonWords } from '../dungeon/words';
import { capitalised, listed, possessive } from '../words';

/** How many differences one sentence names. */
const MOST_GAINS = 2;
export function explainRound({ actions, outcome, byDefault, idle }: RoundAdvice): string {
  const attack = at(byDefault.turns, 0).action.verb;
  const usesSkills = actions.some(({ verb }) => verb !== attack);
  if (usesSkills && gainsOver(outcome, byDefault).length > 0)
    return `You can ${compareRounds(outcome, byDefault, 'plain attacks')}.`;
  const gains = gainsOver(outcome, idle);
  const cost = outcome.healthLost > 0 ? `, and the round costs ${outcome.healthLost} health` : '';
  if (gains.length === 0) return `No choice gains anything in this round${cost}.`;
  const opening = usesSkills || !isCampaign(outcome.start) ? 'You can' : 'Plain attacks are enough to';
  return `${opening} ${joinGains(gains)}${ifNoMiss(outcome)}${cost}.`;
}

/** What one line does that another does not, to follow "you can". */
export function compareRounds(good: RoundOutcome, other: RoundOutcome, otherName: string): string {
  const gains = gainsOver(good, other);
  const saved = other.healthLost - good.healthLost;
  if (gains.length === 0 && saved <= 0) return 'leave the party better placed for the next round';
  if (gains.length === 0) return `end the round with ${saved} more health than ${otherName}${ifNoMiss(good)}`;
  const balance =
    saved > 0
      ? `, ending the round with ${saved} more health than ${otherName}`
      : saved < 0
        ? `, which is worth losing ${-saved} more health this round than with ${otherName}`
        : '';
  return `${joinGains(gains)}${ifNoMiss(good)}${balance}`;
}

function joinGains(gains: readonly string[]): string {
  return gains.slice(0, MOST_GAINS).join(', and ');
}

function ifNoMiss({ mayMiss }: RoundOutcome): string {
  return mayMiss ? ' (if no blow misses)' : '';
}

/** The weightiest first. */
function gainsOver(good: RoundOutcome, other: RoundOutcome): string[] {
  const spared = onlyIn(other, good, 'party', 'fell');
  const unscarred = onlyIn(other, good, 'party', 'deathsDoor');
  const rescues = [
    spared.length > 0 && `keep ${namesOf(good, spared)} alive`,
    spared.length === 0 && unscarred.length > 0 && `keep ${namesOf(good, unscarred)} from death's door`,
  ];
  const gains = isWon(good)
    ? [!isWon(other) && 'win the fight this round', ...rescues, healing(good, other), focusKept(good, other)]
    : [
        ...kills(good, other),
        ...hindrances(good, other),
        healing(good, other),
        damageDealt(good, other),
        statusesLeft(good, other),
        focusKept(good, other),
      ]
        .filter(Boolean)
        .toSpliced(1, 0, ...rescues);
  return gains.filter((gain) => typeof gain === 'string');
}

function kills(good: RoundOutcome, other: RoundOutcome): string[] {
  const stopped = other.moves.filter(
    ({ monster }) => has(whoAll(good, 'monsters', 'fell'), monster) && !moveOf(good, monster),
  );
  const dead = [...stopped.map(({ monster }) => monster)];
  for (const who of onlyIn(good, other, 'monsters', 'fell')) if (!has(dead, who)) dead.push(who);
  if (dead.length === 0) return [];
  const [move] = stopped;
  const before =
    !move || stopped.length < dead.length
      ? ''
      : dead.length > 1
        ? ' before they move'
        : move.victims.length > 0
          ? ` before its ${move.name} hits ${victimsOf(good, move)}`
          : ` before it uses ${move.name}`;
  return [`kill ${namesOf(good, dead)}${before}`];
}

/** The moves that are stunned away or do less harm, the greatest saving first. */
function hindrances(good: RoundOutcome, other: RoundOutcome): string[] {
  const savingOn = ({ monster, damage }: MoveMade): number => damage - (moveOf(good, monster)?.damage ?? 0);
  return other.moves
    .toSorted((one, another) => savingOn(another) - savingOn(one))
    .flatMap((theirs) => {
      const { monster, name } = theirs;
      const ours = moveOf(good, monster);
      const [who, move] = [nameOf(good, monster), moveName(good, theirs)];
      if (!ours)
        return has(whoAll(good, 'monsters', 'stunned'), monster) ? `stun ${who} out of its ${name}` : [];
      const [from, to] = [victimsOf(good, theirs), victimsOf(good, ours)];
      const isGuarded = gave(good, 'guard').some((guard) => has(ours.victims, guard));
      if (isGuarded && from && from !== to) return `draw ${move} from ${from} onto ${to}`;
      if (savingOn(theirs) <= 0) return [];
      const cut = `from ${theirs.damage} to ${ours.damage}`;
      if (has(gave(good, 'weak'), monster) && !has(gave(other, 'weak'), monster))
        return `weaken ${who} to cut its ${name} ${cut}`;
      return ours.blocked > theirs.blocked ? `put up block to cut ${move} ${cut}` : `cut ${move} ${cut}`;
    });
}

function healing(good: RoundOutcome, other: RoundOutcome): string | false {
  const healed = ({ events }: RoundOutcome, who: Identity): number =>
    sum(events, (event) => (event.type === 'heal' && event.who.is(who) ? event.amount : 0));
  const patients = good.end.party.members
    .map(({ who }) => who)
    .filter((who) => healed(good, who) > healed(other, who));
  const amount = sum(patients, (who) => healed(good, who));
  return (
    patients.length > 0 &&
    `heal ${namesOf(good, patients)} by ${amount}${patients.length > 1 ? ' in all' : ''}`
  );
}

function damageDealt(good: RoundOutcome, other: RoundOutcome): string | false {
  const leads = monstersOf(good.end)
    .filter(({ who }) => good.start.fight?.monsters.find(who))
    .map(({ who }) => ({ who, dealt: damageTo(who, good.events), otherwise: damageTo(who, other.events) }))
    .filter(({ dealt, otherwise }) => dealt > otherwise);
  if (leads.length === 0) return false;
  const { who, dealt, otherwise } = best(leads, (lead) => lead.dealt - lead.otherwise);
  return `deal ${dealt} damage to ${nameOf(good, who)}${otherwise > 0 && other.turns.length > 0 ? ` instead of ${otherwise}` : ''}`;
}

/** A status that the party gave, and that is still at work in the next round; or one that it is rid of. */
function statusesLeft(good: RoundOutcome, other: RoundOutcome): string | false {
  const [ours, theirs] = [good.end, other.end];
  if (!isCampaign(ours) || !isCampaign(theirs)) return false;
  const levelIn = (state: CampaignState, who: Identity, status: Status): number =>
    (who.side === 'party' ? state.party : state.fight?.monsters)?.find(who)?.statuses.of(status) ?? 0;
  for (const event of good.events) {
    if (event.type === 'cured' && event.who.side === 'party') return `cure ${event.who.name}`;
    if (event.type !== 'status' || event.by.side !== 'party') continue;
    const { status } = event;
    const bearers = gave(good, status).filter(
      (who) => levelIn(ours, who, status) > levelIn(theirs, who, status),
    );
    const [first] = bearers;
    if (first && bearers.length === 1)
      return `leave ${nameOf(good, first)} with ${statusTag(status, levelIn(ours, first, status))}`;
    if (first) return `put ${status} on ${namesOf(good, bearers)}`;
  }
  const unfed = monstersOf(ours).find(
    ({ who }) => levelIn(ours, who, 'might') < levelIn(theirs, who, 'might'),
  );
  return unfed !== undefined && `keep ${nameOf(good, unfed.who)} from gaining so much might`;
}

function focusKept({ end }: RoundOutcome, other: RoundOutcome): string | false {
  if (!isCampaign(end) || !isCampaign(other.end) || end.focus <= other.end.focus) return false;
  const instead = other.turns.length > 0 ? ` instead of ${other.end.focus}` : '';
  return `have ${end.focus} focus${instead} for the next ${monstersOf(end).length > 0 ? 'round' : 'fight'}`;
}

/** What the played round let happen that the better one does not. It never names a move of the party. */
export function teaserFor(played: RoundOutcome, better: RoundOutcome): string {
  const [fallen, atDoor] = [
    onlyIn(played, better, 'party', 'fell'),
    onlyIn(played, better, 'party', 'deathsDoor'),
  ];
  const savingOn = ({ monster, damage }: MoveMade): number => damage - (moveOf(better, monster)?.damage ?? 0);
  const [worst] = played.moves
    .filter((move) => savingOn(move) > 0)
    .sort((one, other) => savingOn(other) - savingOn(one));
  if (fallen.length > 0) return `${namesOf(played, fallen)} fell, and there was a way to prevent it.`;
  if (atDoor.length > 0)
    return `${namesOf(played, atDoor)} went to death's door, and there was a way to prevent it.`;
  if (isWon(better) && !isWon(played))
    return 'The fight went on, and there was a way to win it in this round.';
  if (worst && played.healthLost > better.healthLost) {
    const remedy = moveOf(better, worst.monster)?.damage ? 'soften' : 'stop';
    return `${capitalised(moveName(played, worst))} hit ${victimsOf(played, worst)} for ${worst.damage}, and there was a way to ${remedy} it.`;
  }
  if (onlyIn(better, played, 'monsters', 'fell').length > 0)
    return 'A monster lived on that could have been killed in this round.';
  if (damageDealt(better, played))
    return 'Your blows could have done more in this round, and the fight was the longer for it.';
  return 'This round could have left the party better placed for the next.';
}

/** "Wren: Snipe the Kobold". */
export function describeTurns(words: DungeonWords, turns: RoundOutcome['turns']): string[] {
  return turns.map(({ state, action }) => {
    const actor = actingMember(state).name;
    if (action.verb === 'flee') return `${actor}: Flee`;
    const { name, target } = words.move(state, action);
    const monster = monstersOf(state).find((each) => each.name === target);
    return `${actor}: ${name}${target ? ` ${monster ? nameOf({ start: state }, monster.who) : target}` : ''}`;
  });
}

function isWon({ end }: RoundOutcome): boolean {
  return monstersOf(end).length === 0 && end.party.size > 0;
}

function has(list: readonly Identity[], who: Identity): boolean {
  return list.some((each) => each.is(who));
}

export function onlyIn(
  one: RoundOutcome,
  other: RoundOutcome,
  side: Side,
  type: 'fell' | 'deathsDoor',
): Identity[] {
  const both = [...whoAll(other, side, type), ...whoAll(other, side, 'fell')];
  return [...new Set(whoAll(one, side, type))].filter((who) => !has(both, who));
}

function moveOf({ moves }: RoundOutcome, monster: Identity): MoveMade | undefined {
  return moves.find((move) => move.monster.is(monster));
}

/** Those on whom the party or its relics put a status. */
function gave({ events }: RoundOutcome, status: Status): Identity[] {
  const given = events
    .filter((event) => event.type === 'status')
    .filter((event) => event.status === status && event.by.side === 'party');
  return [...new Set(given.map(({ who }) => who))];
}

/** A member, a boss and a lettered monster go by their names, and any other monster has an article. */
function nameOf({ start }: Pick<RoundOutcome, 'start'>, who: Identity): string {
  const isBoss = isCampaign(start) && start.fight?.monsters.find(who)?.statuses.of('boss');
  return who.side === 'party' || isBoss || / [A-Z]$/.test(who.name) ? who.name : `the ${who.name}`;
}

function namesOf(outcome: RoundOutcome, all: readonly Identity[]): string {
  const isParty = all.length > 2 && all.length === outcome.start.party.size && at(all, 0).side === 'party';
  return isParty ? 'the whole party' : listed(all.map((who) => nameOf(outcome, who)));
}

function victimsOf(outcome: RoundOutcome, { victims }: MoveMade): string {
  return namesOf(outcome, victims);
}

function moveName(outcome: RoundOutcome, { monster, name }: MoveMade): string {
  return `${possessive(nameOf(outcome, monster))} ${name}`;
}
