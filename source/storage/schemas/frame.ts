import * as z from 'zod/mini';
import { LIMITS } from '../../core/limits';
import { createCharacter } from '../../dungeon/characters';
import type { Combatant } from '../../dungeon/combatant';
import type { Frame } from '../../dungeon/frame';
import { type Level, sizeOf, TILE, tileAt } from '../../dungeon/level';
import { Monster } from '../../dungeon/monster';
import { AIMS, type Effect, STATUSES } from '../../dungeon/moves';
import { Party, PARTY_LIMIT } from '../../dungeon/party';
import { actorOf, type DungeonState, isOver, monstersOf, PHASES } from '../../dungeon/state';
import { count, dice, name, seed, wholeFrom } from '../../games/shapes';

const flag = z.optional(z.boolean());
const point = { x: count, y: count };

const effect: z.ZodMiniType<Effect> = z.discriminatedUnion('do', [
  z.object({
    do: z.literal('damage'),
    amount: count,
    times: z.optional(wholeFrom(1, 100)),
    pierce: flag,
    ranged: flag,
    drain: flag,
    finisher: flag,
  }),
  z.object({ do: z.literal('heal'), amount: count }),
  z.object({ do: z.literal('status'), status: z.enum(STATUSES), amount: count, onSelf: flag }),
  z.object({ do: z.enum(['cure', 'glare']) }),
  z.object({ do: z.literal('summon'), monster: name }),
]);

const vitals = {
  kind: name,
  name,
  health: count,
  maxHealth: wholeFrom(1),
  power: count,
  statuses: z.optional(z.partialRecord(z.enum(STATUSES), wholeFrom(0, 10_000))),
};

const character = z.pipe(
  z.object({ ...vitals, cooldowns: z.optional(z.record(name, count)) }),
  z.transform(createCharacter),
);

const monster = z.pipe(
  z.object({
    ...vitals,
    reward: count,
    beat: z.optional(count),
    intent: z.optional(
      z.object({ name, aim: z.enum(AIMS), effects: z.array(effect), target: z.nullable(name) }),
    ),
  }),
  z.transform((data) => new Monster(data)),
);

function partyOf<Member extends Combatant>(member: z.ZodMiniType<Member>): z.ZodMiniType<Party<Member>> {
  return z.pipe(
    z.object({ members: z.array(member).check(z.maxLength(PARTY_LIMIT)), treasure: count }),
    z.transform(({ members, treasure }) => new Party(members, treasure)),
  );
}

const grid = z.array(z.string().check(z.maxLength(LIMITS.largestBoard), z.regex(/^[ -~]+$/))).check(
  z.minLength(1),
  z.maxLength(LIMITS.largestBoard),
  z.refine((rows) => rows.every((row) => row.length === rows[0]?.length)),
);

const level: z.ZodMiniType<Level> = z.object({
  tiles: grid,
  fog: z.optional(
    z.object({ seen: grid, rooms: z.array(z.object({ ...point, width: count, height: count })) }),
  ),
});

const party = partyOf(character);
const fight = z.object({ monsters: partyOf(monster), round: count, turn: count, spoils: count });
const offers = z.array(z.object({ id: name, price: count }));

const state: z.ZodMiniType<DungeonState> = z.object({
  seed,
  rules: name,
  phase: z.enum(PHASES),
  levels: z.array(level),
  depth: count,
  position: z.object(point),
  party,
  fallen: z.array(character),
  fightsWon: count,
  fight: z.nullable(fight),
  rewind: z.nullable(
    z.object({ party, fight, actions: z.array(z.object({ verb: name, target: z.optional(count) })) }),
  ),
  campaign: z.nullable(
    z.object({ relics: z.array(name), pool: z.array(name), offers, stock: z.nullable(offers) }),
  ),
  dice,
});

/** Whether parts that are each well formed also fit together. */
function isCoherent({ state: game }: Frame): boolean {
  const here = game.levels[game.depth];
  if (!here || tileAt(here.tiles, game.position) === TILE.wall) return false;
  if (here.fog && JSON.stringify(sizeOf(here.fog.seen)) !== JSON.stringify(sizeOf(here.tiles))) return false;
  if (game.phase === 'combat') return actorOf(game) !== undefined && monstersOf(game).length > 0;
  if (game.fight) return false;
  return game.phase === 'explore' ? game.party.size > 0 : isOver(game) || game.campaign !== null;
}

export const frame: z.ZodMiniType<Frame> = z
  .object({
    state,
    actions: z.array(name),
    threats: z.array(
      z.object({
        attacker: name,
        target: name,
        damage: count,
        outcome: z.enum(['hurt', 'doorstep', 'death']),
      }),
    ),
  })
  .check(z.refine(isCoherent));
