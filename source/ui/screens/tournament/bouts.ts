import { headsOf, type Round } from '../../../arena/tournament';
import { at, remember, times } from '../../../core/lists';
import { mergeRuns, tellEvents } from '../../../text/arena/blows';
import type { Message } from '../../../text/words';
import type { Bout } from '../../graphics/motion/duel';
import type { Viewing } from '../../store/state';
import { actions } from '../../store/store';
import { stateAfter } from './trend';

/** The round that holds the last of the first `cursor` events, counted from 0. */
export function roundAt({ roundEnds }: Viewing, cursor: number): number {
  return roundEnds.findLastIndex((end) => end < cursor) + 1;
}

export function boutAt(watch: Viewing, cursor: number): Bout {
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
  watch: Viewing,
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
export function showRounds(watch: Viewing, startAtEnd: boolean): void {
  const { count, messageAt } = logAt(watch, watch.cursor);
  actions.showSheet({ title: 'The rounds', messages: times(count, messageAt).flatMap(spaced), startAtEnd });
}
