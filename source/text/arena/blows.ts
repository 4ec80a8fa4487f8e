import { type Blow, rolledDamage } from '../../arena/duel';
import type { ExchangeEvent, RoundEvent } from '../../arena/events';
import { type Both, rivalOf, type Team, type TeamNames, TEAMS } from '../../arena/species';
import type { TournamentFighter } from '../../arena/tournament';
import type { Message } from '../words';
import { describeRound, nameIn } from './rounds';
import { abilityName } from './species';

/** Why a blow did no harm. A round from an older version has no rolls to tell by. */
export function harmlessBy({ rolls }: Blow): 'defense' | 'armor' | undefined {
  return rolls && (rolls.attack > rolls.defense ? 'armor' : 'defense');
}

/** The ability that made a blow deal other than its dice say. */
function twistOf(blow: Blow): 'sting' | 'ward' | undefined {
  if (blow.kind !== 'hit' || !blow.rolls) return undefined;
  const rolled = rolledDamage(blow.rolls);
  return blow.damage > rolled ? 'sting' : blow.damage < rolled ? 'ward' : undefined;
}

/** A blow's dice, short enough to stand beside a name. */
export function describeRolls(blow: Blow): string {
  if (blow.kind === 'charmed') return 'charmed, no attack';
  if (blow.kind !== 'hit') {
    const roll = blow.rolls ? `${blow.rolls.attack}, ` : '';
    return blow.kind === 'glare' ? `${roll}Glare!` : 'turned to stone';
  }
  if (!blow.rolls) return `${blow.damage} damage`;
  const { attack, defense, armor } = blow.rolls;
  const dice = `${attack} - ${defense < 0 ? `(${defense})` : defense}`;
  const whole = `${dice}${armor > 0 ? ` - armor ${armor}` : ''}`;
  const twist = twistOf(blow);
  if (twist) return `${whole}, ${twist} ${blow.damage}`;
  if (blow.damage > 0) return `${whole} = ${blow.damage}`;
  return harmlessBy(blow) === 'armor' ? `${dice} - armor ${armor}, stopped` : `${dice}, a miss`;
}

function tellBlow(blow: Blow, name: string, rival: string): string[] {
  if (blow.kind === 'charmed') return [`${name} is charmed.`];
  if (blow.kind !== 'hit')
    return blow.kind === 'glare' ? [`${name} glares, and ${rival} turns to stone!`] : [];
  const twist = twistOf(blow);
  if (twist === 'sting') return [`${name} stings for ${blow.damage}.`];
  if (twist === 'ward') return [`${name} hits, warded down to ${blow.damage}.`];
  if (blow.damage > 0) return [`${name} hits for ${blow.damage}.`];
  const cause = harmlessBy(blow);
  return [
    cause === 'armor' ? `Armor stops ${name}'s blow.` : `${name} ${cause ? 'misses' : 'does no harm'}.`,
  ];
}

function tellExchange(event: ExchangeEvent, fighters: Both<TournamentFighter>, names?: TeamNames): string {
  const nameOf = (team: Team): string => nameIn(fighters, team, names);
  const blows = TEAMS.flatMap((team) => tellBlow(event.blows[team], nameOf(team), nameOf(rivalOf(team))));
  const dice = (event.lostDice ?? []).map(
    ({ team, lost, left }) =>
      `Mob: ${nameOf(team)} loses ${lost === 1 ? 'a defense die' : `${lost} defense dice`}, ${left} left.`,
  );
  const falls = TEAMS.flatMap((team) => {
    const { strength } = event.after[team];
    if (!event.revived.includes(team)) return strength === 0 ? `${nameOf(team)} falls.` : [];
    const ability = abilityName(fighters[team].creature.species, 'revive');
    return `${nameOf(team)} falls, and is up again with ${strength}. ${ability}!`;
  });
  return [...blows, ...dice, ...falls].join(' ');
}

/** One message for each event of a round, as the screen tells it. */
export function tellEvents(
  events: readonly RoundEvent[],
  fighters: Both<TournamentFighter>,
  names?: TeamNames,
): Message[] {
  return describeRound(events, names, (event) => tellExchange(event, fighters, names));
}

/** A run of like lines is one line with a count. */
export function mergeRuns(messages: readonly Message[]): Message[] {
  let run = 0;
  return messages.flatMap((message, index) => {
    run = message.text === messages[index - 1]?.text ? run + 1 : 1;
    if (message.text === messages[index + 1]?.text) return [];
    return run > 1 ? { ...message, text: `${message.text} (${run} times)` } : message;
  });
}
