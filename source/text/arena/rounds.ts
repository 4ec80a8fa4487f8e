import { type Blow, STALEMATE } from '../../arena/duel';
import type { DuelEvent, ExchangeEvent, ResultEvent, RoundEvent } from '../../arena/events';
import {
  type Both,
  type Fighter,
  rivalOf,
  type Squad,
  type Team,
  type TeamNames,
  TEAMS,
} from '../../arena/species';
import { type TournamentFighter, type TournamentState, verdictOf } from '../../arena/tournament';
import { counted, type Message, textsOf } from '../words';
import { isDefaultName } from './species';

export type NameOf = (team: Team) => string;

export function teamName(team: Team, names?: TeamNames): string {
  return names?.[team] ?? `Team ${team.toUpperCase()}`;
}

export function describeFighter({ name, species }: Fighter): string {
  return `${name} (${species.name})`;
}

export function describeSquad({ name, entries }: Squad): string {
  return `${name}: ${entries.map(describeFighter).join(', ')}.`;
}

/** A team's name where room is short: without names, its letter alone. */
export function teamTag(team: Team, names?: TeamNames): string {
  return names?.[team] ?? team.toUpperCase();
}

/** A fighter's name, with its team's if both fighters have the same name. */
export function nameIn(fighters: Both<{ readonly name: string }>, team: Team, names?: TeamNames): string {
  return fighters[team].name + (fighters.a.name === fighters.b.name ? ` (${teamTag(team, names)})` : '');
}

/** One message for each event of a round. */
export function describeRound(
  events: readonly RoundEvent[],
  names?: TeamNames,
  tell: typeof describeExchange = describeExchange,
): Message[] {
  const duel = events.find((event) => event.type === 'duel');
  if (!duel) return [];
  const nameOf = (team: Team): string => nameIn(duel.fighters, team, names);
  return events.map((event): Message => {
    switch (event.type) {
      case 'duel':
        return {
          text: `Round ${event.round}: ${TEAMS.map((team) => introduce(event, team, names)).join(' vs. ')}`,
          tone: 'strong',
        };
      case 'exchange':
        return { text: `  ${tell(event, nameOf)}`, tone: toneOf(event) };
      case 'omitted':
        return { text: `  ${counted(event.exchanges, 'exchange')} later:`, tone: 'quiet' };
      case 'result':
        return describeResult(event, nameOf, names);
    }
  });
}

export function everyBlow(events: readonly RoundEvent[], names?: TeamNames): string[] {
  return textsOf(describeRound(events, names));
}

/** A round's result alone. */
export function describeRoundResult(events: readonly RoundEvent[], names?: TeamNames): string[] {
  return events
    .filter((event) => event.type === 'result')
    .map(({ round, winner, ...fighters }) =>
      winner === 'tie'
        ? `Round ${round}: ${nameIn(fighters, 'a', names)} and ${nameIn(fighters, 'b', names)} tied.`
        : `Round ${round}: ${nameIn(fighters, winner, names)} beat ${nameIn(fighters, rivalOf(winner), names)}, for ${teamName(winner, names)}.`,
    );
}

function introduce({ fighters }: DuelEvent, team: Team, names?: TeamNames): string {
  const { name, species } = fighters[team];
  if (names && name === species) return `${name} (${names[team]})`;
  return `${teamName(team, names)} ${isDefaultName(name, species) ? name : `${species} ${name}`}`;
}

export function describeBlows(
  { blows }: ExchangeEvent,
  nameOf: NameOf,
  describeHit: (blow: Extract<Blow, { kind: 'hit' }>, name: string) => string,
): string[] {
  return TEAMS.flatMap((team) => {
    const [blow, name] = [blows[team], nameOf(team)];
    if (blow.kind === 'hit') return describeHit(blow, name);
    if (blow.kind === 'glare') return `${name} glares, and ${nameOf(rivalOf(team))} turns to stone!`;
    return blow.kind === 'charmed' ? `${name} is charmed.` : [];
  });
}

/** `cheer` ends the sentence about a fighter who gets up again. */
export function describeFalls(event: ExchangeEvent, nameOf: NameOf, cheer: (team: Team) => string): string[] {
  return TEAMS.flatMap((team) => {
    const { strength } = event.after[team];
    if (!event.revived.includes(team)) return strength === 0 ? `${nameOf(team)} falls.` : [];
    return `${nameOf(team)} falls, and is up again with ${strength}${cheer(team)}`;
  });
}

function describeExchange(event: ExchangeEvent, nameOf: NameOf): string {
  const blows = describeBlows(event, nameOf, ({ damage }, name) =>
    damage > 0 ? `${name} hits for ${damage}.` : `${name} misses.`,
  );
  return [...blows, ...describeFalls(event, nameOf, () => '!')].join(' ');
}

function toneOf({ blows, revived }: ExchangeEvent): Message['tone'] {
  const isQuiet = Object.values(blows).every(
    (blow) => blow.kind === 'charmed' || (blow.kind === 'hit' && blow.damage === 0),
  );
  return revived.length > 0 ? 'gold' : isQuiet ? 'quiet' : undefined;
}

function describeResult(event: ResultEvent, nameOf: NameOf, names?: TeamNames): Message {
  const { winner, recovered } = event;
  if (winner === 'tie') {
    return {
      text: `  A tie: ${event.a.after > 0 ? `nobody was hurt in ${STALEMATE} exchanges` : 'both fell together'}.`,
      tone: 'gold',
    };
  }
  return {
    text: `  ${nameOf(winner)} won for ${teamName(winner, names)}${recovered > 0 ? `, and recovers ${recovered}` : ''}.`,
    tone: winner,
  };
}

export function describeVerdict(state: TournamentState, names?: TeamNames): string {
  const verdict = verdictOf(state);
  if (!verdict) return `Unfinished after ${counted(state.round, 'round')}.`;
  if (verdict === 'draw') return 'A draw: the last two fighters tied.';
  return `${teamName(verdict, names)} ${names ? 'won' : 'wins'}, with ${counted(state.lineups[verdict].size, 'fighter')} left after ${counted(state.round, 'round')}.`;
}

export function describePoints({ points }: TournamentState, names?: TeamNames): string {
  return TEAMS.map((team) => `${teamName(team, names)}: ${counted(points[team], 'point')}.`).join(' ');
}

export function describeLosers(state: TournamentState, names?: TeamNames): string[] {
  const describe = ({ team, name, creature }: TournamentFighter): string =>
    `${name} (${creature.species.name}, ${teamName(team, names)})`;
  return [...state.losers].map((loser, index) => `${index + 1}. ${describe(loser)}`);
}
