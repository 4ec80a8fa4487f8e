import { type Blow, rolledDamage } from '../../arena/duel';
import type { ExchangeEvent, RoundEvent } from '../../arena/events';
import type { Both, Team, TeamNames } from '../../arena/species';
import type { TournamentFighter } from '../../arena/tournament';
import { at, lastOf, runsOf } from '../../core/lists';
import type { Message } from '../words';
import { describeBlows, describeFalls, describeRound, type NameOf } from './rounds';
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

function tellHit(blow: Extract<Blow, { kind: 'hit' }>, name: string): string {
  const twist = twistOf(blow);
  if (twist === 'sting') return `${name} stings for ${blow.damage}.`;
  if (twist === 'ward') return `${name} hits, warded down to ${blow.damage}.`;
  if (blow.damage > 0) return `${name} hits for ${blow.damage}.`;
  const cause = harmlessBy(blow);
  if (cause === 'armor') return `Armor stops ${name}'s blow.`;
  return `${name} ${cause ? 'misses' : 'does no harm'}.`;
}

function tellExchange(event: ExchangeEvent, fighters: Both<TournamentFighter>, nameOf: NameOf): string {
  const dice = (event.lostDice ?? []).map(
    ({ team, lost, left }) =>
      `Mob: ${nameOf(team)} loses ${lost === 1 ? 'a defense die' : `${lost} defense dice`}, ${left} left.`,
  );
  const cheer = (team: Team): string => `. ${abilityName(fighters[team].creature.species, 'revive')}!`;
  return [...describeBlows(event, nameOf, tellHit), ...dice, ...describeFalls(event, nameOf, cheer)].join(
    ' ',
  );
}

/** One message for each event of a round, as the screen tells it. */
export function tellEvents(
  events: readonly RoundEvent[],
  fighters: Both<TournamentFighter>,
  names?: TeamNames,
): Message[] {
  return describeRound(events, names, (event, nameOf) => tellExchange(event, fighters, nameOf));
}

/** A run of like lines is one line with a count. */
export function mergeRuns(messages: readonly Message[]): Message[] {
  return runsOf(messages, (run, { text }) => text === at(run, 0).text).map((run) => {
    const last = lastOf(run);
    return run.length > 1 ? { ...last, text: `${last.text} (${run.length} times)` } : last;
  });
}
