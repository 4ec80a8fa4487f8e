import * as z from 'zod/mini';
import { plainDice } from '../../core/dice-sum';

// Version 1 stored an attack or a defense as dice of one size.
const oldDice = z.pipe(
  z.object({ count: z.number(), sides: z.number() }),
  z.transform(({ count, sides }) => plainDice(count, sides)),
);
const oldOpening = z.looseObject({ species: z.array(z.looseObject({ attack: oldDice, defense: oldDice })) });

/** A version 1 opening record in today's shape. Anything else is given back as it is, for its reader to judge. */
export function upgradeOpening(record: unknown): unknown {
  return oldOpening.safeParse(record).data ?? record;
}
