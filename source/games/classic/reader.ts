import * as z from 'zod/mini';
import { createAdventurer } from '../../classic/characters';
import { CLASSIC_PHASES, type ClassicState } from '../../classic/state';
import type { Frame } from '../../core/moment';
import type { CombatantData } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { Monster, type MonsterData } from '../../dungeon/monster';
import { commonEvents, unpacking } from '../dungeon/event-shapes';
import { actionList, commonState, fightOf, isCoherent, partyOf, vitals } from '../dungeon/shapes';
import { fromVersion1, upgradeSides } from '../dungeon/version-1';
import { patchReader } from '../patch-reader';
import { count, exactly } from '../shapes';

const member = z.pipe(exactly<CombatantData>()(z.object(vitals)), z.transform(createAdventurer));
const monster = z.pipe(
  exactly<MonsterData>()(z.object({ ...vitals, reward: count })),
  z.transform((data) => new Monster(data)),
);

const state = z.object({
  ...commonState,
  phase: z.enum(CLASSIC_PHASES),
  party: partyOf(member),
  fallen: z.array(member),
  fight: z.nullable(fightOf(monster)),
});

export const reader = patchReader(
  exactly<Frame<ClassicState>>()(z.object({ state: state.check(z.refine(isCoherent)), actions: actionList })),
  unpacking(exactly<DungeonEvent>()(z.discriminatedUnion('type', commonEvents))),
  { 1: fromVersion1((frame) => ({ ...frame, state: upgradeSides(frame.state) })) },
);
