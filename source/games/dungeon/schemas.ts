import * as z from 'zod/mini';
import { LIMITS, PLAY_LIMITS } from '../../core/limits';
import type { ProblemList } from '../../core/problems';
import { count, dice, exactly, fitting, parsedOnce, seed, shortText, wholeFrom } from '../../core/schemas';
import {
  type Combatant,
  type CombatantData,
  Identity,
  type Monster,
  Party,
  PARTY_LIMIT,
  type Side,
  SIDES,
} from '../../dungeon/combatant';
import { type Level, TILE, tileAt } from '../../dungeon/level';
import { actorOf, type DungeonState, type Fight } from '../../dungeon/state';

export const point = { x: count, y: count };
export const actionList = parsedOnce(z.array(shortText));

export const who = z.pipe(
  z.tuple([z.enum(SIDES), wholeFrom(-1), shortText, shortText]),
  z.transform((fields) => new Identity(...fields)),
);

export const amount = wholeFrom(0, PLAY_LIMITS.amount);
export const vitals = { who, health: amount, maxHealth: wholeFrom(1, PLAY_LIMITS.amount), power: amount };

export function combatantSchema<Data extends CombatantData, Made>(
  side: Side,
  data: z.ZodMiniType<Data>,
  create: (data: Data) => Made,
): z.ZodMiniType<Made> {
  const checked = fitting(data, ({ who, health, maxHealth }, problems) => {
    problems.require(who.side === side && who.id >= 0, ['who'], `must be one of the ${side}`);
    problems.require(health <= maxHealth, ['health'], 'must not be above maxHealth');
  });
  return z.pipe(checked, z.transform(create));
}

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

const grid = z.array(z.string().check(z.minLength(1), z.maxLength(LIMITS.largestBoard))).check(
  z.minLength(1),
  z.maxLength(LIMITS.largestBoard),
  z.refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'must have rows of one length'),
);

export const level = exactly<Level>()(
  z.object({
    tiles: grid,
    fog: z.optional(
      z.object({ seen: grid, rooms: z.array(z.object({ ...point, width: count, height: count })) }),
    ),
  }),
);

export function checkTiles({ tiles }: Level, allowed: readonly string[], problems: ProblemList): void {
  const stranger = [...tiles.join('')].find((tile) => !allowed.includes(tile));
  problems.require(!stranger, ['tiles'], `there is no tile "${stranger}" in this game`);
}

/** The fields of a state that are alike under all rules. */
export const commonState = {
  seed,
  rules: shortText,
  depth: count,
  position: z.object(point),
  fightsWon: count,
  dice,
};

/** How the parts of a state fit together under all rules. */
export function checkDungeonState(state: DungeonState, problems: ProblemList): void {
  const { levels, depth, position, phase, party, fallen, fight } = state;
  const here = levels[depth];
  problems.require(here, ['depth'], 'there is no such level');
  if (here) problems.require(tileAt(here.tiles, position) !== TILE.wall, ['position'], 'is in a wall');
  problems.require((phase === 'combat') === (fight !== null), ['fight'], `does not fit the phase "${phase}"`);
  problems.require(party.size > 0 || phase === 'muster' || phase === 'lost', ['party'], 'must not be empty');
  problems.require(party.size + fallen.length <= PARTY_LIMIT, ['fallen'], 'are more than a party holds');
  if (!fight) return;
  problems.require(actorOf(state), ['fight', 'turn'], 'is the turn of no member');
  problems.require(fight.monsters.size > 0, ['fight', 'monsters'], 'must not be empty');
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
