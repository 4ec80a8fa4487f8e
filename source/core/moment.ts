import { at, lastOf } from './lists';

/** A state with what the rules say about it, so that it can be shown, now or in a replay, without them. */
export interface Frame<State = unknown> {
  readonly state: State;
  /** The legal commands, the default first. There are none once the game is over. */
  readonly actions: readonly string[];
}

/** A game just after a command, or at its start, where `command` is null. */
export interface Moment<Shown extends Frame = Frame, Event = unknown> {
  readonly command: string | null;
  readonly events: readonly Event[];
  readonly frame: Shown;
}

/** Moments that follow one another, as one. */
export function joined(moments: readonly Moment[]): Moment {
  if (moments.length === 1) return at(moments, 0);
  const events = moments.flatMap((moment) => moment.events);
  return { command: at(moments, 0).command, events, frame: lastOf(moments).frame };
}
