// One turn of any game, for the full screen and for lines of input alike.

import type { Moment } from '../core/moment';
import { isSameRound } from '../games/dungeon/game';
import type { Run } from '../storage/run';
import type { Confirmation } from '../text/narrator';

export interface OpenQuestion extends Confirmation {
  /** What a yes plays. */
  readonly command: string;
}

export interface PlayedTurn {
  /** None if the first command is not legal, or has to be confirmed. */
  readonly moments: Moment[];
  readonly question?: OpenQuestion;
}

/**
 * Plays commands until something happens. A `person` is asked before a dear one, unless it is `confirmed`, and has
 * what must follow it played too. A `script` gets just what it said.
 */
export function playTurn(
  run: Run,
  commands: readonly string[],
  by: 'person' | 'confirmed' | 'script',
): PlayedTurn {
  const { narrator } = run.game;
  const moments: Moment[] = [];
  for (const command of commands) {
    const { frame } = run.moment;
    const confirmation = by === 'person' && narrator.confirmation?.(frame, command);
    if (confirmation) return { moments, question: { ...confirmation, command } };
    const played = run.play(command);
    if (!played) break;
    const followUp = by !== 'script' && narrator.followUp?.(frame, played.frame);
    const followed = followUp && run.play(followUp);
    moments.push(played, ...(followed ? [followed] : []));
    if (narrator.isEventful?.(played)) break;
  }
  return { moments };
}

/** A round that was played again, beside the first try at it. */
export interface SecondTry {
  readonly first: readonly string[];
  readonly again: readonly string[];
}

/** Gives the two tries once, when the round that a run was played on from has just ended. */
export function endedSecondTry(run: Run): SecondTry | undefined {
  const { firstTry: first, opening, moment, commands } = run;
  if (!first || isSameRound(opening.frame, moment.frame)) return undefined;
  run.firstTry = undefined;
  return { first, again: [...commands] };
}

export const ASSISTED_NOTE = 'This run is now marked as assisted, and is not ranked.';
