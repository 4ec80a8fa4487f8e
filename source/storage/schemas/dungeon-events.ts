import * as z from 'zod/mini';
import { type DungeonEvent, MILESTONES, NOTICES, SIDES } from '../../dungeon/events';
import { STATUSES } from '../../dungeon/moves';
import { count, name } from '../../games/shapes';

const side = z.enum(SIDES);
const status = z.enum(STATUSES);

const packedAttack = z.pipe(
  z.tuple([side, name, name, z.boolean(), count, z.optional(count)]),
  z.transform(([side, attacker, target, hit, damage, blocked]): DungeonEvent => ({
    type: 'attack',
    side,
    attacker,
    target,
    hit,
    damage,
    blocked,
  })),
);

const otherEvent = z.discriminatedUnion('type', [
  z.object({ type: z.enum(MILESTONES) }),
  z.object({ type: z.enum(NOTICES), name }),
  z.object({ type: z.literal('moved'), steps: count }),
  z.object({ type: z.literal('sighted'), tiles: z.array(name) }),
  z.object({ type: z.literal('treasure'), amount: count, inTrap: z.boolean() }),
  z.object({ type: z.literal('trap'), wounds: z.array(z.object({ name, damage: count })) }),
  z.object({ type: z.literal('stairs'), level: count }),
  z.object({ type: z.literal('fight'), monsters: z.array(name) }),
  z.object({ type: z.literal('move'), name, move: name }),
  z.object({ type: z.literal('heal'), healer: name, target: name, amount: count }),
  z.object({ type: z.literal('status'), source: name, name, status, amount: count }),
  z.object({ type: z.literal('suffered'), name, status, damage: count }),
  z.object({ type: z.literal('revived'), name, health: count }),
  z.object({ type: z.literal('fell'), side, name }),
  z.object({ type: z.literal('victory'), reward: count }),
  z.object({ type: z.literal('took'), name, price: count }),
  z.object({ type: z.literal('lost'), killer: z.nullable(name) }),
]);

export const dungeonEvent: z.ZodMiniType<DungeonEvent> = z.union([packedAttack, otherEvent]);
