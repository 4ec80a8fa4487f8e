import { count, exactly } from '../../core/schemas';
import {
  actionList,
  commonEvents,
  commonState,
  fightSchema,
  isCoherent,
  partySchema,
  unpacking,
  vitals,
} from '../dungeon/schemas';
import { dungeonFromVersion1, upgradeSides } from '../dungeon/version-1';
import { createAdventurer } from '../../classic/fight';
import { CLASSIC_PHASES, type ClassicState } from '../../classic/rules';
import { type CombatantData, Monster, type MonsterData } from '../../dungeon/combatant';
import * as z from 'zod/mini';
import type { Frame } from '../../core/moment';
import type { DungeonEvent } from '../../dungeon/events';
import { patchReader } from '../patch-reader';

const member = z.pipe(exactly<CombatantData>()(z.object(vitals)), z.transform(createAdventurer));
const monster = z.pipe(
  exactly<MonsterData>()(z.object({ ...vitals, reward: count })),
  z.transform((data) => new Monster(data)),
);

const state = z.object({
  ...commonState,
  phase: z.enum(CLASSIC_PHASES),
  party: partySchema(member),
  fallen: z.array(member),
  fight: z.nullable(fightSchema(monster)),
});

export const classicReader = patchReader(
  exactly<Frame<ClassicState>>()(z.object({ state: state.check(z.refine(isCoherent)), actions: actionList })),
  unpacking(exactly<DungeonEvent>()(z.discriminatedUnion('type', commonEvents))),
  { 1: dungeonFromVersion1((frame) => ({ ...frame, state: upgradeSides(frame.state) })) },
);
