import { headsOf, type Round, type Tournament, type TournamentState } from '../../../arena/tournament';
import { at, remember, times } from '../../../core/lists';
import { mergeRuns, tellEvents } from '../../../text/arena/blows';
import type { Message } from '../../../text/words';
import type { Bout } from '../../graphics/motion/duel';
import { actions } from '../../store/store';
import { stateAfter } from './trend';

/** A tournament with all its rounds in words. */
interface MatchLog extends Tournament {
  readonly log: readonly Message[];
  /** By the end of each round: how many events there have been, and how long the log is. */
  readonly roundEnds: readonly number[];
  readonly logEnds: readonly number[];
}

export interface WatchedMatch extends MatchLog {
  /** How many of the events have been shown. */
  readonly cursor: number;
}

/** By a tournament's start, so that each round that is added is all that has to be put into words. */
const matchLogs = new WeakMap<TournamentState, MatchLog>();

export function matchLogOf(tournament: Tournament): MatchLog {
  const known = matchLogs.get(tournament.start);
  if (known?.rounds === tournament.rounds) return known;
  const earlier = known && known.rounds.length <= tournament.rounds.length ? known : undefined;
  const log = [...(earlier?.log ?? [])];
  const roundEnds = [...(earlier?.roundEnds ?? [])];
  const logEnds = [...(earlier?.logEnds ?? [])];
  for (const { events } of tournament.rounds.slice(roundEnds.length)) {
    const fighters = headsOf(stateAfter(tournament, roundEnds.length));
    logEnds.push(log.push(...mergeRuns(tellEvents(events, fighters, tournament.names))));
    roundEnds.push(eventsIn({ roundEnds }) + events.length);
  }
  const extended = { ...tournament, log, roundEnds, logEnds };
  matchLogs.set(tournament.start, extended);
  return extended;
}

export function eventsIn({ roundEnds }: Pick<MatchLog, 'roundEnds'>): number {
  return roundEnds.at(-1) ?? 0;
}

/** The round that holds the last of the first `cursor` events, counted from 0. */
export function roundAt({ roundEnds }: WatchedMatch, cursor: number): number {
  return roundEnds.findLastIndex((end) => end < cursor) + 1;
}

export function boutAt(watch: WatchedMatch, cursor: number): Bout {
  const round = roundAt(watch, cursor);
  return {
    fighters: headsOf(stateAfter(watch, round)),
    events: watch.rounds[round]?.events.slice(0, cursor - (watch.roundEnds[round - 1] ?? 0)) ?? [],
  };
}

/** A round is put into words once, however many of its events are shown. */
const told = new WeakMap<Round, readonly Message[]>();

/** The log of the first `cursor` events. It may be long, so the earlier rounds are not copied. */
export function logAt(
  watch: WatchedMatch,
  cursor: number,
): { count: number; messageAt: (index: number) => Message } {
  const index = roundAt(watch, cursor);
  const round = watch.rounds[index];
  const past = watch.logEnds[index - 1] ?? 0;
  const { events, fighters } = boutAt(watch, cursor);
  const whole = round ? remember(told, round, () => tellEvents(round.events, fighters, watch.names)) : [];
  const present = mergeRuns(whole.slice(0, events.length));
  return {
    count: past + present.length,
    messageAt: (line) => (line < past ? at(watch.log, line) : at(present, line - past)),
  };
}

/** A blank line stands before each round but the first. */
export function spaced(message: Message, index: number): Message[] {
  return message.tone === 'strong' && index > 0 ? [{ text: '' }, message] : [message];
}

/** The log so far, as a page of its own. */
export function showRounds(watch: WatchedMatch, startAtEnd: boolean): void {
  const { count, messageAt } = logAt(watch, watch.cursor);
  actions.showPage({ title: 'The rounds', messages: times(count, messageAt).flatMap(spaced), startAtEnd });
}
