import type { RoundEvent } from '../../../arena/events';
import { headsOf } from '../../../arena/tournament';
import { tellRound } from '../../../text/arena/ringside';
import type { Message } from '../../../text/words';
import type { Bout } from '../../motion/duel';
import type { Watch } from '../../store/state';
import { actions } from '../../store/store';
import { stateAfter } from './trend';

const told = new WeakMap<readonly RoundEvent[], readonly Message[]>();

/** The round that holds the last of the first `cursor` events, counted from 0. */
export function roundAt({ roundEnds }: Watch, cursor: number): number {
  return roundEnds.findLastIndex((end) => end < cursor) + 1;
}

export function boutAt(watch: Watch, cursor: number): Bout {
  const round = roundAt(watch, cursor);
  return {
    fighters: headsOf(stateAfter(watch, round)),
    events: watch.rounds[round]?.events.slice(0, cursor - (watch.roundEnds[round - 1] ?? 0)) ?? [],
  };
}

/** The log of the first `cursor` events. Whole rounds are put into words only once. */
export function logAt(watch: Watch, cursor: number): Message[] {
  const past = watch.rounds.slice(0, roundAt(watch, cursor)).flatMap(({ events }, round) => {
    const messages = told.get(events) ?? tellRound(events, headsOf(stateAfter(watch, round)), watch.names);
    told.set(events, messages);
    return messages;
  });
  const { events, fighters } = boutAt(watch, cursor);
  return [...past, ...tellRound(events, fighters, watch.names)];
}

/** The log so far, as a page of its own. */
export function showRounds(watch: Watch, startAtEnd: boolean): void {
  const messages = logAt(watch, watch.cursor).flatMap((message, index) =>
    message.tone === 'strong' && index > 0 ? [{ text: '' }, message] : message,
  );
  actions.showSheet({ title: 'The rounds', messages, startAtEnd });
}
