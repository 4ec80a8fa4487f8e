import { COLOURS } from '../colour';
import {
  appear,
  charmCue,
  entrance,
  fall,
  flash,
  floatingText,
  glareCue,
  GONE,
  healed,
  healthChange,
  hurt,
  LONGEST_MS,
  lunge,
  mobCue,
  onImpact,
  poseCue,
  revivalCue,
  STONE,
} from './cues';
import { damageOf } from '../../../arena/duel';
import {
  type ExchangeEvent,
  type Gauge,
  gaugeOf,
  type ResultEvent,
  type RoundEvent,
} from '../../../arena/events';
import type { TournamentFighter } from '../../../arena/tournament';
import { harmlessBy } from '../../../text/arena/blows';
import { both, type Both, rivalOf, type Team, TEAMS } from '../../../arena/species';
import { abilityName } from '../../../text/arena/species';
import { type Cue, together } from './animation';

/** A duel as far as it has been shown. On the stage, the fighters' ids are their teams. */
export interface Bout {
  /** The fighters as they came to the duel. */
  readonly fighters: Both<TournamentFighter>;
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
  const bar = healthChange(rival, from, event.revived.includes(rival) ? 0 : event.after[rival].strength);
  if (blow.kind === 'charmed') return [charmCue(rival, team)];
  if (blow.kind !== 'hit')
    return blow.kind === 'glare' ? [together(glareCue(team, rival), onImpact(bar))] : [];
  if (blow.damage > 0) return [together(lunge(team, rival), onImpact(hurt(rival, blow.damage), bar))];
  const cause = harmlessBy(blow);
  const dodge = poseCue(rival, 160, () => ({ advance: -2 }));
  const answer = cause === 'armor' ? flash(rival, COLOURS.steel) : dodge;
  const word = cause === 'armor' ? 'armor' : cause ? 'miss' : '0';
  return [together(lunge(team, rival, 0.5), onImpact(answer, floatingText(rival, word, COLOURS.steel)))];
}

function exchangeCues(event: ExchangeEvent, { fighters }: Bout, before: Both<Gauge>): Cue[] {
  const blows = TEAMS.map((team) =>
    together(
      ...blowCue(event, team, before),
      poseCue(diceOf(team), 0, () => ({}), GONE),
    ),
  );
  const falls = TEAMS.flatMap((team): Cue[] => {
    const isStone = event.blows[rivalOf(team)].kind === 'glare';
    const { strength } = event.after[team];
    if (!event.revived.includes(team)) return strength === 0 && !isStone ? [fall(team)] : [];
    const falling = together(fall(team), isStone && poseCue(team, LONGEST_MS, () => STONE, STONE));
    const name = abilityName(fighters[team].creature.species, 'revive');
    return [falling, together(revivalCue(team, name), healthChange(team, 0, strength))];
  });
  // The blows fall at once in the rules, and in turn here so that the eye can follow, unless neither does anything.
  const isQuiet = TEAMS.every(
    (team) => damageOf(event.blows[team]) === 0 && event.blows[team].kind === 'hit',
  );
  return [
    ...(isQuiet ? [together(...blows)] : blows),
    ...(event.lostDice ?? []).map(({ team }) => mobCue(team)),
    ...falls,
  ];
}

function resultCue({ winner, recovered, ...ends }: ResultEvent): Cue {
  const graves = TEAMS.map((team) => ends[team].after === 0 && appear(team, COLOURS.steel));
  if (winner === 'tie') return together(...graves);
  const { after } = ends[winner];
  const hop = poseCue(winner, LONGEST_MS, (progress) => ({ lift: progress < 0.6 ? 2 : 0 }));
  return together(
    ...graves,
    hop,
    recovered > 0 && together(healed(winner, recovered), healthChange(winner, after, after + recovered)),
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
