import * as z from 'zod/mini';
import { count, name } from '../shapes';
import { point, who } from './shapes';

export const arrival = { who, health: count };
export const wound = { ...arrival, damage: count };

export const commonEvents = [
  z.object({
    type: z.literal('attack'),
    by: who,
    hit: z.boolean(),
    ...wound,
    blocked: z.optional(count),
    ranged: z.optional(z.boolean()),
  }),
  z.object({ type: z.enum(['started', 'fled', 'cornered', 'won']) }),
  z.object({ type: z.enum(['fell', 'autoStopped']), who }),
  z.object({ type: z.literal('moved'), steps: count, path: z.array(z.object(point)) }),
  z.object({ type: z.literal('treasure'), amount: count, inTrap: z.boolean() }),
  z.object({ type: z.literal('trap'), wounds: z.array(z.object(wound)) }),
  z.object({ type: z.literal('stairs'), level: count }),
  z.object({ type: z.literal('fight'), monsters: z.array(z.object(arrival)) }),
  z.object({ type: z.literal('heal'), by: who, ...arrival, amount: count }),
  z.object({ type: z.literal('victory'), reward: count }),
  z.object({ type: z.literal('lost'), killer: z.nullable(name) }),
] as const;

/** Gives a stored attack the names of its fields back. */
export function unpacking<Event>(event: z.ZodMiniType<Event>): z.ZodMiniType<Event> {
  const unpacked = (stored: unknown): unknown => {
    if (!Array.isArray(stored)) return stored;
    const [by, who, hit, damage, health, rest] = stored as unknown[];
    return { type: 'attack', by, who, hit, damage, health, ...(rest as object) };
  };
  return z.pipe(z.transform(unpacked), event);
}
