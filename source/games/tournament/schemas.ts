import * as z from 'zod/mini';
import { ABILITIES, type Abilities, ABILITY_IDS } from '../../arena/abilities';
import type { RoundEvent } from '../../arena/events';
import { type Both, type Species, TEAMS } from '../../arena/species';
import type { RoundChange } from '../../arena/tournament';
import { isWithinLimits } from '../../core/dice-sum';
import { LIMITS } from '../../core/limits';
import {
  count,
  dice,
  exactly,
  fitting,
  numberBetween,
  picture,
  shortText,
  wholeFrom,
} from '../../core/schemas';
import { unpackedEvent } from './packing';

export function forBoth<T>(each: z.ZodMiniType<T>): z.ZodMiniType<Both<T>> {
  return z.object({ a: each, b: each });
}

export const team = z.enum(TEAMS);
export const verdict = z.enum([...TEAMS, 'draw']);
const number = wholeFrom(1, LIMITS.creatureNumber);
const diceSum = z
  .object({ dice: z.array(z.object({ count, sides: count })), bonus: z.int() })
  .check(z.refine(isWithinLimits, 'are past the limits for dice'));
const abilities = z.object(
  Object.fromEntries(ABILITY_IDS.map((id) => [id, z.optional(wholeFrom(...ABILITIES[id].range))])),
) as z.ZodMiniType<Abilities>;

export const species = exactly<Species>()(
  z.object({
    id: shortText,
    name: shortText,
    attack: diceSum,
    defense: diceSum,
    armor: wholeFrom(0, LIMITS.creatureNumber),
    strength: number,
    abilities,
    picture: z.optional(picture),
  }),
);

export const speciesList = fitting(z.array(species), (list, problems) =>
  problems.requireDistinct(
    list.map(({ id }) => id),
    [],
  ),
);
export const chance = numberBetween(0, 1);

export const entries = z
  .array(z.object({ name: shortText, type: shortText }))
  .check(z.minLength(1), z.maxLength(LIMITS.teamSize));

export const opening = z.object({
  species: speciesList,
  teams: forBoth(entries),
  names: z.optional(forBoth(shortText)),
  dice,
});

const gauge = z.object({ strength: wholeFrom(0, LIMITS.creatureNumber), full: number });
const rolls = z.optional(z.object({ attack: count, defense: count, armor: count }));
const blow = z.union([
  z.object({ kind: z.literal('hit'), damage: count, rolls }),
  z.object({ kind: z.enum(['charmed', 'glare', 'lost']), rolls }),
]);
const duellist = z.object({ name: shortText, type: shortText, before: count, after: count });

const event = exactly<RoundEvent>()(
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('duel'),
      round: count,
      fighters: forBoth(
        z.object({
          name: shortText,
          species: shortText,
          type: z.optional(shortText),
          gauge: z.optional(gauge),
        }),
      ),
    }),
    z.object({
      type: z.literal('exchange'),
      blows: forBoth(blow),
      after: forBoth(gauge),
      revived: z.array(team),
      lostDice: z.optional(z.array(z.object({ team, lost: count, left: count }))),
    }),
    z.object({ type: z.literal('omitted'), exchanges: count }),
    z.object({
      type: z.literal('result'),
      round: count,
      winner: z.enum([...TEAMS, 'tie']),
      recovered: count,
      a: duellist,
      b: duellist,
    }),
  ]),
);

const change = exactly<RoundChange>()(
  z.object({
    survivor: z.nullable(z.object({ team, condition: z.object({ strength: number, revived: z.boolean() }) })),
    points: forBoth(wholeFrom(-LIMITS.teamSize, 4 * LIMITS.teamSize)),
    dice,
  }),
);

export const round = z.object({
  events: z
    .array(z.pipe(z.transform(unpackedEvent), event))
    .check(
      z.refine(
        (events) => events[0]?.type === 'duel' && events.at(-1)?.type === 'result',
        'must lead from a duel to its result',
      ),
    ),
  change,
});
