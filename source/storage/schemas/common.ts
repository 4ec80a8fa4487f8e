import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits';
import { type End, FORMAT, type Header, RESULTS } from '../format';

export function wholeFrom(lowest: number, highest: number = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> {
  return z.int().check(z.gte(lowest), z.lte(highest));
}

export const count = wholeFrom(0);

/** Lengths are in UTF-16 units, of which a character can take two, and a default name adds to its type's. */
export const name = z.string().check(z.maxLength(4 * LIMITS.nameLength));
export const seed = z.string().check(z.maxLength(2 * LIMITS.seedLength));
export const dice = z.tuple([count, count, count, count]);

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
