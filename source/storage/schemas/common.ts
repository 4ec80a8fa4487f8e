import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits';
import { name, seed, wholeFrom } from '../../games/shapes';
import { type End, FORMAT, type Header, RESULTS } from '../format';

const time = wholeFrom(0, Date.UTC(9999, 0));
const side = wholeFrom(LIMITS.smallestBoard, LIMITS.largestBoard);

export const header: z.ZodMiniType<Header> = z.object({
  format: z.literal(FORMAT),
  version: wholeFrom(1),
  game: z.enum(['dungeon', 'tournament']),
  rules: z.optional(name),
  size: z.optional(z.object({ width: side, height: side })),
  seed,
  at: time,
});

/** What every record has, whatever the game. */
export const stamp: z.ZodMiniType<{ at: number; end?: End }> = z.object({
  at: time,
  end: z.optional(z.object({ result: z.enum(RESULTS), score: z.int() })),
});
