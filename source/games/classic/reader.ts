import * as z from 'zod/mini';
import { createAdventurer } from '../../classic/fight';
import { CLASSIC_PHASES, classicRules, type ClassicState } from '../../classic/rules';
import type { Frame } from '../../core/moment';
import { exactly, fitting, parsedOnce } from '../../core/schemas';
import { type CombatantData, Monster, type MonsterData } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { findTiles, type Point, TILE, tileAt } from '../../dungeon/level';
import { frameOf } from '../../dungeon/rule-set';
import {
  actionList,
  amount,
  checkDungeonState,
  checkTiles,
  combatantSchema,
  commonEvents,
  commonState,
  fightSchema,
  level,
  partySchema,
  unpacking,
  vitals,
} from '../dungeon/schemas';
import { dungeonFromVersion1, upgradeSides } from '../dungeon/version-1';
import type { Reader } from '../game';
import { checkActions, patchReader } from '../patch-reader';

const CLASSIC_TILES = [TILE.blank, TILE.monster, TILE.treasure, TILE.trap, TILE.stairs, TILE.wall];

const member = combatantSchema('party', exactly<CombatantData>()(z.object(vitals)), createAdventurer);
const monster = combatantSchema(
  'monsters',
  exactly<MonsterData>()(z.object({ ...vitals, reward: amount })),
  (data) => new Monster(data),
);

const classicLevel = fitting(level, (each, problems) => {
  checkTiles(each, CLASSIC_TILES, problems);
  problems.require(!each.fog, ['fog'], 'Classic has none');
  problems.require(each.tiles.join().includes(TILE.blank), ['tiles'], 'must have a blank one');
});

const levels = fitting(z.array(parsedOnce(classicLevel)), (both, problems) => {
  problems.require(both.length === 2, [], 'must be two');
  const stairs = both.flatMap(({ tiles }) => findTiles(tiles, TILE.stairs));
  const leadsOn = (point: Point): boolean => both.every(({ tiles }) => tileAt(tiles, point) !== TILE.wall);
  problems.require(stairs.every(leadsOn), [], 'have stairs that lead into a wall');
});

const state = z.object({
  ...commonState,
  levels: parsedOnce(levels),
  phase: z.enum(CLASSIC_PHASES),
  party: partySchema(member),
  fallen: z.array(member),
  fight: z.nullable(fightSchema(monster)),
});

export const classicReader: Reader<Frame<ClassicState>, DungeonEvent> = {
  ...patchReader(
    exactly<Frame<ClassicState>>()(
      z.object({ state: fitting(state, checkDungeonState), actions: actionList }),
    ),
    unpacking(exactly<DungeonEvent>()(z.discriminatedUnion('type', commonEvents))),
    { 1: dungeonFromVersion1((frame) => ({ ...frame, state: upgradeSides(frame.state) })) },
  ),
  checkPlayable: (frame) => checkActions(frame.actions, frameOf(classicRules, frame.state).actions),
};
