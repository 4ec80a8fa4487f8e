import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits';
import { count, dice, exactly, parsedOnce, seed, shortText, wholeFrom } from '../../core/schemas';
import { type Combatant, Identity, type Monster, Party, PARTY_LIMIT, SIDES } from '../../dungeon/combatant';
import { type Level, sizeOf, TILE, tileAt } from '../../dungeon/level';
import { actorOf, type DungeonState, type Fight, monstersOf } from '../../dungeon/state';

export const point = { x: count, y: count };
export const actionList = parsedOnce(z.array(shortText));

export const who = z.pipe(
  z.tuple([z.enum(SIDES), z.int(), shortText, shortText]),
  z.transform((fields) => new Identity(...fields)),
);

export const vitals = { who, health: count, maxHealth: wholeFrom(1), power: count };

export function partySchema<Member extends Combatant>(
  member: z.ZodMiniType<Member>,
): z.ZodMiniType<Party<Member>> {
  return parsedOnce(
    z.pipe(
      z.object({ members: z.array(parsedOnce(member)).check(z.maxLength(PARTY_LIMIT)), treasure: count }),
      z.transform(({ members, treasure }) => new Party(members, treasure)),
    ),
  );
}

export function fightSchema<Foe extends Monster>(monster: z.ZodMiniType<Foe>): z.ZodMiniType<Fight<Foe>> {
  return z.object({ monsters: partySchema(monster), round: count, turn: count, spoils: count });
}

const grid = z.array(z.string().check(z.maxLength(LIMITS.largestBoard), z.regex(/^[ -~]+$/))).check(
  z.minLength(1),
  z.maxLength(LIMITS.largestBoard),
  z.refine((rows) => rows.every((row) => row.length === rows[0]?.length)),
);

const level = exactly<Level>()(
  z
    .object({
      tiles: grid,
      fog: z.optional(
        z.object({ seen: grid, rooms: z.array(z.object({ ...point, width: count, height: count })) }),
      ),
    })
    .check(
      z.refine(
        ({ tiles, fog }) => !fog || JSON.stringify(sizeOf(fog.seen)) === JSON.stringify(sizeOf(tiles)),
      ),
    ),
);

/** The fields of a state that are alike under all rules. */
export const commonState = {
  seed,
  rules: shortText,
  levels: parsedOnce(z.array(parsedOnce(level))),
  depth: count,
  position: z.object(point),
  fightsWon: count,
  dice,
};

/** Whether parts that are each well formed also fit together. */
export function isCoherent(state: DungeonState): boolean {
  const here = state.levels[state.depth];
  if (!here || tileAt(here.tiles, state.position) === TILE.wall) return false;
  if (state.phase === 'combat') return actorOf(state) !== undefined && monstersOf(state).length > 0;
  return !state.fight && (state.phase !== 'explore' || state.party.size > 0);
}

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
  z.object({ type: z.enum(['started', 'fled', 'cornered', 'autoLimit', 'won']) }),
  z.object({ type: z.enum(['fell', 'autoStopped']), who }),
  z.object({ type: z.literal('moved'), steps: count, path: z.array(z.object(point)) }),
  z.object({ type: z.literal('treasure'), amount: count, inTrap: z.boolean() }),
  z.object({ type: z.literal('trap'), wounds: z.array(z.object(wound)) }),
  z.object({ type: z.literal('stairs'), level: count }),
  z.object({ type: z.literal('fight'), monsters: z.array(z.object(arrival)) }),
  z.object({ type: z.literal('heal'), by: who, ...arrival, amount: count }),
  z.object({ type: z.literal('victory'), reward: count }),
  z.object({ type: z.literal('lost'), killer: z.nullable(shortText) }),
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
