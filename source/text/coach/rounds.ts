// Why one way to play a round is better than another, put together from what really differs.

import type { RoundAdvice } from '../../analysis/coach/advice';
import { isCampaign } from '../../analysis/coach/choices';
import { type MoveMade, type RoundOutcome, whoAll } from '../../analysis/coach/outcome';
import type { Mistake } from '../../analysis/coach/review';
import { NOBODY } from '../../campaign/model/bodies';
import { type Status, STATUS_NAMES, STATUSES } from '../../campaign/model/statuses';
import { at, best, sum } from '../../core/lists';
import type { Identity, Side } from '../../dungeon/combatant';
import { damageTo } from '../../dungeon/events';
import { actingMember, type DungeonState, monstersOf } from '../../dungeon/state';
import { statusTag } from '../campaign/effects';
import type { DungeonWords } from '../dungeon/words';
import { capitalised, listed, possessive } from '../words';

/** Something that one line does and another does not, as words to follow "you can". */
interface Gain {
  readonly text: string;
  /** Roughly in points of health, to choose what is worth saying. */
  readonly weight: number;
}

const WEIGHTS = { win: 1000, kill: 8, stun: 4, damage: 0.4, status: 4, focus: 2.5 };
/** A second gain is named only if it weighs this much. */
const WORTH_SAYING = 4;
/** A move counts as softened once it has lost this share of its damage. */
const SOFTENED = 0.15;

export function explainRound({ actions, outcome, byDefault, idle }: RoundAdvice): string {
  const attack = at(byDefault.turns, 0).action.verb;
  const usesSkills = actions.some(({ verb }) => verb !== attack);
  if (usesSkills && describeGains(outcome, byDefault))
    return `You can ${compareRounds(outcome, byDefault, 'plain attacks')}.`;
  const gains = describeGains(outcome, idle);
  const cost = outcome.healthLost > 0 ? `; the round then costs ${outcome.healthLost} health` : '';
  if (isWon(idle))
    return `The fight is won this round whatever you do${gains && `, and you can still ${gains}`}${cost}.`;
  if (!gains) return `No choice changes how this round goes${cost}.`;
  const opening = usesSkills || !isCampaign(outcome.start) ? 'You can' : 'With plain attacks you can';
  return `${opening} ${gains}${cost}.`;
}

/** What one line does that another does not, and at what price, as words to follow "you can". */
export function compareRounds(good: RoundOutcome, other: RoundOutcome, otherName: string): string {
  const gains = describeGains(good, other);
  const saved = other.healthLost - good.healthLost;
  const lost = onlyIn(good, other, 'party', 'fell');
  const lead = `the round with ${saved} more health than with ${otherName}`;
  if (!gains) return saved > 0 ? `end ${lead}` : 'leave the party better placed for the next round';
  if (lost.length > 0) return `${gains}, though ${namesOf(good, lost)} would fall`;
  if (isWon(other) && !isWon(good)) return `put off the last blow, and so ${gains}`;
  if (saved < 0)
    return `${gains}, which is worth losing ${-saved} more health this round than with ${otherName}`;
  return saved > 0 ? `${gains}, ending ${lead}` : gains;
}

/** What the last round could have been, and with which skills. Nothing if the player could not see the difference. */
export function describeSlip({ played, better }: Mistake): string | undefined {
  const gains = describeGains(better, played, Infinity);
  const saved = played.healthLost - better.healthLost;
  const isRescue = rescue(better, played) !== undefined;
  if (!gains || (saved <= 0 && !isRescue)) return undefined;
  const skillsIn = ({ events }: RoundOutcome): string[] =>
    events.flatMap((event) => (event.type === 'move' && event.who.side === 'party' ? event.move : []));
  const skills = [...new Set(skillsIn(better))].filter((name) => !skillsIn(played).includes(name));
  const way = skills.length > 0 ? `a way, with ${listed(skills)},` : 'a way';
  return `Last round there was ${way} to ${gains}${isRescue ? '' : `, and save ${saved} health`}.`;
}

/** The weightiest gain, and then whom it saves, or else the next gain. Empty if there is none. */
function describeGains(good: RoundOutcome, other: RoundOutcome, worthSaying: number = WORTH_SAYING): string {
  const inFight = isWon(good)
    ? isWon(other)
      ? []
      : [{ text: 'win the fight this round', weight: WEIGHTS.win }]
    : [kills, hindrances, damageDealt, statusesLeft].flatMap((gainsOf) => gainsOf(good, other));
  const [first, second] = [...inFight, ...healing(good, other), ...focusKept(good, other)].sort(
    (one, another) => another.weight - one.weight,
  );
  const next = rescue(good, other) ?? (second && second.weight >= worthSaying ? second.text : undefined);
  const text = [first?.text, next].filter(Boolean).join(', and ');
  return text && good.mayMiss ? `${text} (if no blow misses)` : text;
}

function rescue(good: RoundOutcome, other: RoundOutcome): string | undefined {
  const spared = onlyIn(other, good, 'party', 'fell');
  const unscarred = onlyIn(other, good, 'party', 'deathsDoor');
  if (spared.length > 0) return `keep ${namesOf(good, spared)} alive`;
  return unscarred.length > 0 ? `keep ${namesOf(good, unscarred)} from death's door` : undefined;
}

function kills(good: RoundOutcome, other: RoundOutcome): Gain[] {
  const fallen = whoAll(good, 'monsters', 'fell');
  const stopped = other.moves.filter(({ monster }) => has(fallen, monster) && !moveOf(good, monster));
  const dead = stopped.map(({ monster }) => monster);
  for (const who of onlyIn(good, other, 'monsters', 'fell')) if (!has(dead, who)) dead.push(who);
  if (dead.length === 0) return [];
  const anyway = fallen.filter((who) => !has(dead, who));
  const also = anyway.length > 0 ? `not only ${namesOf(good, anyway)} but also ` : '';
  const text = `kill ${also}${namesOf(good, dead)}${stopped.length === dead.length ? inTimeFor(good, stopped) : ''}`;
  return [{ text, weight: WEIGHTS.kill * dead.length + sum(stopped, ({ damage }) => damage) }];
}

function inTimeFor(outcome: RoundOutcome, stopped: readonly MoveMade[]): string {
  const move = at(stopped, 0);
  if (stopped.length > 1) return ' before they move';
  return move.victims.length > 0
    ? ` before ${itsMove(outcome, move)} hits ${victimsOf(outcome, move)}`
    : ` before ${itsMove(outcome, move)}`;
}

/** The moves that are stunned away, drawn off or softened. */
function hindrances(good: RoundOutcome, other: RoundOutcome): Gain[] {
  return other.moves.flatMap((theirs) => {
    const { monster } = theirs;
    const ours = moveOf(good, monster);
    const [who, move] = [nameOf(good, monster), moveName(good, theirs)];
    if (!ours) {
      const isStunned = has(whoAll(good, 'monsters', 'stunned'), monster);
      return isStunned
        ? { text: `stun ${who} out of ${itsMove(good, theirs)}`, weight: WEIGHTS.stun + theirs.damage }
        : [];
    }
    const weight = theirs.damage - ours.damage;
    const [from, to] = [victimsOf(good, theirs), victimsOf(good, ours)];
    if (from && from !== to && gave(good, 'guard').some((guard) => has(ours.victims, guard)))
      return { text: `draw ${move} from ${from} onto ${to}`, weight: WEIGHTS.status + Math.max(0, weight) };
    if (to && from !== to && gave(other, 'guard').some((guard) => has(theirs.victims, guard)))
      return {
        text: `let ${move} fall on ${to} and not on ${from}`,
        weight: WEIGHTS.kill + Math.max(0, weight),
      };
    const averted = good.events.find((event) => event.type === 'averted' && has(theirs.victims, event.who));
    if (averted && theirs.damage === 0)
      return { text: `turn ${move} aside with block`, weight: WEIGHTS.kill };
    if (weight <= SOFTENED * theirs.damage) return [];
    const isNew = (status: Status, bearers: readonly Identity[]): boolean =>
      gave(good, status).some((bearer) => has(bearers, bearer) && !has(gave(other, status), bearer));
    const weakens = isNew('weak', [monster]);
    const cover = [
      ...(ours.blocked > theirs.blocked ? ['block'] : []),
      ...(isNew('veil', ours.victims) ? ['a veil'] : []),
    ];
    const means = [
      ...(weakens ? [`weaken ${who}`] : []),
      ...(cover.length > 0 ? [`put up ${listed(cover)}`] : []),
    ];
    const cut = `cut ${weakens ? itsMove(good, theirs) : move} from ${theirs.damage} to ${ours.damage}`;
    return { text: means.length > 0 ? `${listed(means)} to ${cut}` : cut, weight };
  });
}

function healing(good: RoundOutcome, other: RoundOutcome): Gain[] {
  const healed = ({ events }: RoundOutcome, who: Identity): number =>
    sum(events, (event) => (event.type === 'heal' && event.who.is(who) ? event.amount : 0));
  const party = good.end.party.members.map(({ who }) => who);
  const weight = sum(party, (who) => healed(good, who) - healed(other, who));
  const patients = party.filter((who) => healed(good, who) > healed(other, who));
  const amount = `${sum(patients, (who) => healed(good, who))}${patients.length > 1 ? ' in all' : ''}`;
  return weight > 0 ? [{ text: `heal ${namesOf(good, patients)} by ${amount}`, weight }] : [];
}

/** To the monster that is left standing with the greatest difference. */
function damageDealt(good: RoundOutcome, other: RoundOutcome): Gain[] {
  const leads = monstersOf(good.end)
    .filter(({ who }) => good.start.fight?.monsters.find(who) && !has(whoAll(good, 'monsters', 'fell'), who))
    .map(({ who }) => ({ who, dealt: damageTo(who, good.events), otherwise: damageTo(who, other.events) }))
    .filter(({ who, dealt, otherwise }) => dealt > otherwise && !has(whoAll(other, 'monsters', 'fell'), who));
  if (leads.length === 0) return [];
  const { who, dealt, otherwise } = best(leads, (lead) => lead.dealt - lead.otherwise);
  const instead = otherwise > 0 && other.turns.length > 0 ? ` instead of ${otherwise}` : '';
  const text = `deal ${dealt} damage to ${nameOf(good, who)}${instead}`;
  return [{ text, weight: WEIGHTS.damage * (dealt - otherwise) }];
}

/** Statuses that the party gave and that last into the next round, cures, and might that a monster is denied. */
function statusesLeft(good: RoundOutcome, other: RoundOutcome): Gain[] {
  const levelIn = ({ end }: RoundOutcome, who: Identity, status: Status): number =>
    (isCampaign(end) &&
      (who.side === 'party' ? end.party : end.fight?.monsters)?.find(who)?.statuses.of(status)) ||
    0;
  const lead = (who: Identity, status: Status): number =>
    levelIn(good, who, status) - levelIn(other, who, status);
  const given = STATUS_NAMES.flatMap((status) => {
    const { isBoon, isAffliction } = STATUSES[status];
    const helps = ({ side }: Identity): boolean => !(side === 'party' ? isAffliction : isBoon);
    const bearers = gave(good, status, 'members').filter((who) => helps(who) && lead(who, status) > 0);
    const [first] = bearers;
    if (!first) return [];
    const amount = bearers.length === 1 ? statusTag(status, levelIn(good, first, status)) : `more ${status}`;
    const weight = WEIGHTS.status + sum(bearers, (who) => lead(who, status)) / 2;
    return { text: `leave ${namesOf(good, bearers)} with ${amount} for the next round`, weight };
  });
  const cured = onlyIn(good, other, 'party', 'cured').map(({ name }) => ({
    text: `cure ${name}`,
    weight: WEIGHTS.status,
  }));
  const denied = monstersOf(good.end)
    .filter(({ who }) => lead(who, 'might') < 0)
    .map(({ who }) => ({
      text: `hold ${possessive(nameOf(good, who))} might to ${levelIn(good, who, 'might')} instead of ${levelIn(other, who, 'might')}`,
      weight: -2 * lead(who, 'might'),
    }));
  return [...given, ...cured, ...denied];
}

function focusKept({ end }: RoundOutcome, other: RoundOutcome): Gain[] {
  if (!isCampaign(end) || !isCampaign(other.end) || end.focus <= other.end.focus) return [];
  const instead = other.turns.length > 0 ? ` instead of ${other.end.focus}` : '';
  const text = `have ${end.focus} focus${instead} for the next ${monstersOf(end).length > 0 ? 'round' : 'fight'}`;
  // Against doing nothing, the focus that any attack earns is hardly the point.
  return [{ text, weight: (instead ? WEIGHTS.focus : WEIGHTS.damage) * (end.focus - other.end.focus) }];
}

/** What the played round let happen that the better one does not. It never names a move of the party. */
export function teaserFor(played: RoundOutcome, better: RoundOutcome): string {
  const fallen = onlyIn(played, better, 'party', 'fell');
  const atDoor = onlyIn(played, better, 'party', 'deathsDoor');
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
  if (played.healthLost > better.healthLost) return 'There was a way to end this round with more health.';
  if (damageDealt(better, played).length > 0) return 'There was a way to hit harder where it counts.';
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

/** Those to whom something happens in one line, and who in the other are spared it and live. */
export function onlyIn(
  one: RoundOutcome,
  other: RoundOutcome,
  side: Side,
  type: Parameters<typeof whoAll>[2],
): Identity[] {
  const both = [...whoAll(other, side, type), ...whoAll(other, side, 'fell')];
  return [...new Set(whoAll(one, side, type))].filter((who) => !has(both, who));
}

function moveOf({ moves }: RoundOutcome, monster: Identity): MoveMade | undefined {
  return moves.find((move) => move.monster.is(monster));
}

/** Those on whom the party put a status, with its relics or by its members' own moves. */
function gave({ events }: RoundOutcome, status: Status, from: 'party' | 'members' = 'party'): Identity[] {
  const given = events.filter((event) => event.type === 'status');
  const isOurs = ({ side, id }: Identity): boolean => side === 'party' && (from === 'party' || id !== NOBODY);
  return [
    ...new Set(given.filter((event) => event.status === status && isOurs(event.by)).map(({ who }) => who)),
  ];
}

/** A member, a boss and a lettered monster go by their names, and any other monster has an article. */
function nameOf({ start }: Pick<RoundOutcome, 'start'>, who: Identity): string {
  return who.side === 'party' || isBoss(start, who) || / [A-Z]$/.test(who.name)
    ? who.name
    : `the ${who.name}`;
}

function namesOf(outcome: RoundOutcome, all: readonly Identity[]): string {
  const isParty = all.length > 2 && all.length === outcome.start.party.size && at(all, 0).side === 'party';
  return isParty ? 'the whole party' : listed(all.map((who) => nameOf(outcome, who)));
}

function victimsOf(outcome: RoundOutcome, { victims }: MoveMade): string {
  return namesOf(outcome, victims);
}

/** A boss may be a he, a she or a they. */
function itsMove(outcome: RoundOutcome, { monster, name }: MoveMade): string {
  return isBoss(outcome.start, monster) ? name : `its ${name}`;
}

function isBoss(state: DungeonState, who: Identity): boolean {
  return isCampaign(state) && Boolean(state.fight?.monsters.find(who)?.statuses.of('boss'));
}

function moveName(outcome: RoundOutcome, { monster, name }: MoveMade): string {
  return `${possessive(nameOf(outcome, monster))} ${name}`;
}
