import { headsOf } from '../../../arena/tournament';
import { tellRound } from '../../../text/arena/ringside';
import type { Message } from '../../../text/words';
import type { Bout } from '../../motion/duel';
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

/** The log of the first `cursor` events. */
export function logAt(watch: Viewing, cursor: number): Message[] {
  const past = watch.log.slice(0, watch.logEnds[roundAt(watch, cursor) - 1] ?? 0);
  const { events, fighters } = boutAt(watch, cursor);
  return past.concat(tellRound(events, fighters, watch.names));
}

/** The log so far, as a page of its own. */
export function showRounds(watch: Viewing, startAtEnd: boolean): void {
  const messages = logAt(watch, watch.cursor).flatMap((message, index) =>
    message.tone === 'strong' && index > 0 ? [{ text: '' }, message] : message,
  );
  actions.showSheet({ title: 'The rounds', messages, startAtEnd });
}
