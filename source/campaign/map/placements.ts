// Who and what waits on a floor that is drawn from its natives.

import type { Dice } from '../../core/dice';
import { lastOf, times } from '../../core/lists';
import { PARTY_LIMIT } from '../../dungeon/combatant';
import { type Point, TILE } from '../../dungeon/level';
import {
  type Content,
  type DrawnFloor,
  type Group,
  lookUp,
  type MapEvent,
  type MonsterKind,
  type Twist,
} from '../model/content';
import type { OpenFloors } from '../model/features';
import type { Lair } from '../model/state';

/** By how much health a group may be over or under its measure. */
export const LEEWAY = 5;
const MOST_OF_A_KIND = 2;

/** What a floor depends on besides the seed. */
export interface FloorOptions {
  /** The classes that the floor's fights can teach. */
  readonly pupils: readonly string[];
  readonly isBossTwisted: boolean;
}

export function drawPlacements(
  content: Content,
  floor: DrawnFloor,
  events: readonly MapEvent[],
  dice: Dice,
  options?: FloorOptions,
): { placements: Placement[]; boss: Placement } {
  const { monsters, twists = [] } = content;
  const { largestGroup = PARTY_LIMIT } = floor;
  const survey = surveyOf(content);
  const natives = floor.natives.map((id) => lookUp(monsters, id));
  const [bossTwist, ...eliteTwists]: (Twist | undefined)[] = dice.draw(twists, survey.elites + 1);
  // Always as many rolls, so that the party makes no difference to the rest of the floor.
  const turns = dice.draw([...Array(PARTY_LIMIT).keys()], PARTY_LIMIT);
  const pupils = turns.flatMap((place) => options?.pupils.toSorted()[place] ?? []);
  const boss = dice.pick(floor.bosses).id;
  const group = [boss, ...drawGroup(natives, survey.escortHealth, dice)].slice(0, largestGroup);
  const groupWith = (health: number): Group => drawGroup(natives, health, dice, largestGroup);
  return {
    boss: { tile: TILE.boss, lair: { group, twist: options?.isBossTwisted ? bossTwist : undefined } },
    placements: [
      ...times(survey.fights, (index) => ({
        tile: TILE.monster,
        lair: { group: groupWith(survey.groupHealth), pupil: pupils[index % pupils.length] },
      })),
      ...times(survey.elites, (index) => ({
        tile: TILE.elite,
        lair: { group: groupWith(survey.eliteHealth), twist: eliteTwists[index] },
      })),
      ...events.slice(0, survey.events).map(({ id }) => ({ tile: TILE.event, scene: id })),
    ],
  };
}

/** A group with about this much health in all. Its largest monster leads. */
function drawGroup(
  natives: readonly MonsterKind[],
  health: number,
  dice: Dice,
  most: number = PARTY_LIMIT,
): Group {
  const group: MonsterKind[] = [];
  for (let left = health; left > LEEWAY && group.length < most; left -= lastOf(group).health) {
    const fitting = natives.filter(
      (kind) =>
        kind.health <= left + LEEWAY && group.filter((other) => other === kind).length < MOST_OF_A_KIND,
    );
    if (fitting.length === 0) break;
    group.push(dice.pick(fitting));
  }
  return group
    .sort((one, other) => other.health - one.health || natives.indexOf(one) - natives.indexOf(other))
    .map(({ id }) => id);
}

export interface Placement {
  readonly tile: string;
  readonly lair?: Omit<Lair, keyof Point>;
  readonly scene?: string;
}

export function surveyOf({ survey, name }: Content): OpenFloors {
  if (!survey) throw new RangeError(`The floors of ${name} can't be drawn without a survey`);
  return survey;
}
