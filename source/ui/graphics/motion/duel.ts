import { gaugeOf } from '../../../arena/commentary';
import type { ExchangeEvent, Gauge, ResultEvent, RoundEvent } from '../../../arena/events';
import { both, type Both, rivalOf, type Team, TEAMS } from '../../../arena/species';
import { damageOf } from '../../../arena/strike';
import type { Entrant } from '../../../arena/tournament';
import { harmlessBy } from '../../../text/arena/ringside';
import { abilityName } from '../../../text/arena/species';
import { INKS } from '../colour';
import { charmCue, glareCue, mobCue, revival } from './abilities';
import { type Cue, together } from './animation';
import {
  drain,
  entrance,
  fall,
  flash,
  GONE,
  healed,
  hurt,
  LONGEST_MS,
  lunge,
  onImpact,
  posing,
  rise,
  rising,
  STONE,
} from './cues';

/** A duel as far as it has been shown. On the stage, the fighters' ids are their teams. */
export interface Bout {
  /** As they came to it. */
  readonly fighters: Both<Entrant>;
  readonly events: readonly RoundEvent[];
}

/** The id of the line with a team's dice, which is GONE until they are thrown. */
export function diceOf(team: Team): string {
  return `${team} dice`;
}

export function lastExchange({ events }: Pick<Bout, 'events'>): ExchangeEvent | undefined {
  return events.findLast((event) => event.type === 'exchange');
}

export function gaugesOf({ fighters, events }: Bout): Both<Gauge> {
  const last = events.at(-1);
  return both((team) => {
    const { strength, full } = lastExchange({ events })?.after[team] ?? gaugeOf(fighters[team].creature);
    return {
      strength: strength + (last?.type === 'result' && last.winner === team ? last.recovered : 0),
      full,
    };
  });
}

function blowCue(event: ExchangeEvent, team: Team, before: Both<Gauge>): Cue[] {
  const [blow, rival] = [event.blows[team], rivalOf(team)];
  const from = before[rival].strength;
  const bar = drain(rival, from, event.revived.includes(rival) ? 0 : event.after[rival].strength);
  if (blow.kind === 'charmed') return [charmCue(rival, team)];
  if (blow.kind !== 'hit')
    return blow.kind === 'glare' ? [together(glareCue(team, rival), onImpact(bar))] : [];
  if (blow.damage > 0) return [together(lunge(team, rival), onImpact(hurt(rival, blow.damage), bar))];
  const cause = harmlessBy(blow);
  const dodge = posing(rival, 160, () => ({ advance: -2 }));
  const answer = cause === 'armor' ? flash(rival, INKS.steel) : dodge;
  const word = cause === 'armor' ? 'armor' : cause ? 'miss' : '0';
  return [together(lunge(team, rival, 0.5), onImpact(answer, rising(rival, word, INKS.steel)))];
}

function exchangeCues(event: ExchangeEvent, { fighters }: Bout, before: Both<Gauge>): Cue[] {
  const blows = TEAMS.map((team) =>
    together(
      ...blowCue(event, team, before),
      posing(diceOf(team), 0, () => ({}), GONE),
    ),
  );
  const fates = TEAMS.flatMap((team): Cue[] => {
    const isStone = event.blows[rivalOf(team)].kind === 'glare';
    const { strength } = event.after[team];
    if (!event.revived.includes(team)) return strength === 0 && !isStone ? [fall(team)] : [];
    const falling = together(fall(team), isStone && posing(team, LONGEST_MS, () => STONE, STONE));
    const name = abilityName(fighters[team].creature.species, 'revive');
    return [falling, together(revival(team, name), drain(team, 0, strength))];
  });
  // The blows fall at once in the rules, and in turn here so that the eye can follow, unless neither does anything.
  const isQuiet = TEAMS.every(
    (team) => damageOf(event.blows[team]) === 0 && event.blows[team].kind === 'hit',
  );
  return [
    ...(isQuiet ? [together(...blows)] : blows),
    ...(event.lostDice ?? []).map(({ team }) => mobCue(team)),
    ...fates,
  ];
}

function resultCue({ winner, recovered, ...ends }: ResultEvent): Cue {
  const graves = TEAMS.map((team) => ends[team].after === 0 && rise(team, INKS.steel));
  if (winner === 'tie') return together(...graves);
  const { after } = ends[winner];
  const hop = posing(winner, LONGEST_MS, (progress) => ({ lift: progress < 0.6 ? 2 : 0 }));
  return together(
    ...graves,
    hop,
    recovered > 0 && together(healed(winner, recovered), drain(winner, after, after + recovered)),
  );
}

/** What the last event of a bout looks like. */
export function duelCues(bout: Bout): Cue[] {
  const event = bout.events.at(-1);
  if (event?.type === 'duel') return [together(...TEAMS.map(entrance))];
  if (event?.type === 'result') return [resultCue(event)];
  if (event?.type !== 'exchange') return [];
  return exchangeCues(event, bout, gaugesOf({ ...bout, events: bout.events.slice(0, -1) }));
}
