import { times } from '../../core/lists';
import type { Both } from '../species';

/** A match to be played. `a` and `b` are places in the league's list of teams. */
export interface Fixture extends Both<number> {
  /** From 1. No team plays twice on one day. */
  readonly day: number;
}

/** Each against each: one seat stays, and the others turn round it. With an odd number, one seat is empty. */
export function scheduleFor(teams: number): Fixture[] {
  const days = teams - 1 + (teams % 2);
  return times(days, (day) =>
    times((days + 1) / 2, (pair) => {
      const seats = [(day + pair) % days, pair === 0 ? days : (day + days - pair) % days];
      return { day: day + 1, a: Math.min(...seats), b: Math.max(...seats) };
    }),
  )
    .flat()
    .filter(({ b }) => b < teams);
}
