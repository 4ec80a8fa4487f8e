import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits';
import { type Combatant, Identity, SIDES } from '../../dungeon/combatant';
import { type Level, sizeOf, TILE, tileAt } from '../../dungeon/level';
import type { Monster } from '../../dungeon/monster';
import { Party, PARTY_LIMIT } from '../../dungeon/party';
import { actorOf, type DungeonState, type Fight, monstersOf } from '../../dungeon/state';
import { count, dice, exactly, name, seed, shared, wholeFrom } from '../shapes';

export const point = { x: count, y: count };
export const actionList = shared(z.array(name));

export const who = z.pipe(
  z.tuple([z.enum(SIDES), z.int(), name, name]),
  z.transform((fields) => new Identity(...fields)),
);

export const vitals = { who, health: count, maxHealth: wholeFrom(1), power: count };

export function partyOf<Member extends Combatant>(
  member: z.ZodMiniType<Member>,
): z.ZodMiniType<Party<Member>> {
  return shared(
    z.pipe(
      z.object({ members: z.array(shared(member)).check(z.maxLength(PARTY_LIMIT)), treasure: count }),
      z.transform(({ members, treasure }) => new Party(members, treasure)),
    ),
  );
}

export function fightOf<Foe extends Monster>(monster: z.ZodMiniType<Foe>): z.ZodMiniType<Fight<Foe>> {
  return z.object({ monsters: partyOf(monster), round: count, turn: count, spoils: count });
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
  rules: name,
  levels: shared(z.array(shared(level))),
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
