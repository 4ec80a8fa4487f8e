import * as z from 'zod/mini';
import { plainDice } from '../../core/dice-sum';

const oldDice = z.pipe(
  z.object({ count: z.number(), sides: z.number() }),
  z.transform(({ count, sides }) => plainDice(count, sides)),
);
const oldOpening = z.looseObject({ species: z.array(z.looseObject({ attack: oldDice, defense: oldDice })) });

/** A version 1 record was either the opening or one round, and an attack or a defense was dice of one size. */
export function fromVersion1(record: unknown): unknown {
  return 'teams' in (record as object)
    ? { opening: oldOpening.parse(record), rounds: [] }
    : { rounds: [record] };
}
