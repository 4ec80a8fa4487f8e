import * as z from 'zod/mini';
import type { Frame } from '../core/moment';
import { DataError } from '../core/problems';
import { parsed, shortText } from '../core/schemas';
import { type Reader, upgraded, type Upgrades } from './game';
import { applyPatch } from './patch';

/** A record with its patch applied, still in the shape of the version that wrote it. */
export interface PatchedRecord {
  /** The frame before the command; none at the start. */
  readonly before: unknown;
  readonly frame: unknown;
  readonly events: readonly unknown[];
}

const record = z.object({
  action: z.nullable(shortText),
  events: z.array(z.unknown()),
  patch: z.optional(z.unknown()),
});

/** Reads records that hold what changed in the frame. Patches apply to what was stored, before any upgrade. */
export function patchReader<Shown extends Frame, Event>(
  frameSchema: z.ZodMiniType<Shown>,
  eventSchema: z.ZodMiniType<Event>,
  upgrades: Upgrades<PatchedRecord>,
): Reader<Shown, Event> {
  return {
    read(data, version, previous) {
      const { action, events, patch } = parsed(record, data);
      const stored = applyPatch(previous?.stored, patch);
      const now = upgraded({ before: previous?.stored, frame: stored, events }, version, upgrades);
      const frame = parsed(frameSchema, now.frame);
      return {
        stored,
        moment: {
          command: action,
          events: now.events.map((event, index) => parsed(eventSchema, event, 'events', index)),
          frame,
        },
      };
    },
  };
}

/** A stored frame must offer just what the rules do. */
export function checkActions(stored: readonly string[], legal: readonly string[]): void {
  if (!isSameSet(stored, legal))
    throw new DataError([{ path: ['actions'], cause: `must be the legal commands: ${legal.join(', ')}` }]);
}

export function isSameSet(one: readonly string[], other: readonly string[]): boolean {
  return JSON.stringify(one.toSorted()) === JSON.stringify(other.toSorted());
}
