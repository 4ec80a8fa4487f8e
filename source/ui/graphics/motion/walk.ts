import type { DungeonEvent } from '../../../dungeon/events';
import type { Point } from '../../../dungeon/level';
import { INKS } from '../colour';
import { type Cue, together } from './animation';
import { drain, flash, LONGEST_MS, posing } from './cues';
import { figureId, remark } from './fight';

/** What cues call the party's tile, and the map as a whole. */
export const PARTY = 'party';
export const MAP = 'map';

const STEP_MS = 45;

export function pathOf(events: readonly DungeonEvent[]): Point[] {
  return events.flatMap((event) => (event.type === 'moved' ? event.path : []));
}

/** A single step needs no showing. */
export function walkCues(events: readonly DungeonEvent[]): Cue[] {
  const steps = pathOf(events).length - 1;
  if (steps < 1) return [];
  return [
    posing(PARTY, Math.min(LONGEST_MS, steps * STEP_MS), (progress) => ({
      stepsLeft: steps - Math.floor(progress * steps),
    })),
  ];
}

/** What the party finds where it stops. */
export function findCues(events: readonly DungeonEvent[]): Cue[] {
  return events.flatMap((event): Cue[] => {
    if (event.type === 'treasure') return [remark(PARTY, `+${event.amount}`)];
    if (event.type !== 'trap') return [];
    const wounds = event.wounds.flatMap(({ who, damage, health }) =>
      damage > 0 ? [flash(figureId(who)), drain(figureId(who), health + damage, health)] : [],
    );
    return [together(flash(PARTY, INKS.harm), remark(PARTY, '!'), ...wounds)];
  });
}

/** A new floor opens out of the dark, from where the party stands. */
export function arrivalCue(): Cue {
  return posing(MAP, LONGEST_MS, (progress) => ({ dissolve: 0.9 * (1 - progress) }));
}
