import type { Dice } from '../core/dice';
import { sum, times } from '../core/lists';
import { PARTY_LIMIT } from '../dungeon/party';
import { lookUp } from './catalogue';
import type { Content, DrawnFloor, Group, MonsterKind } from './content';
import type { MapEvent, Twist } from './features';
import type { Feature } from './ground';
import { TILE } from './tiles';

/** By how much health a group may be over or under its measure. */
const LEEWAY = 5;
const MOST_OF_A_KIND = 2;

/** What a floor depends on besides the seed. */
export interface Visit {
  /** The classes that its fights can teach. */
  readonly pupils: readonly string[];
  readonly isBossTwisted: boolean;
}

export function drawFeatures(
  { survey, monsters, twists = [] }: Content,
  floor: DrawnFloor,
  scenes: readonly MapEvent[],
  dice: Dice,
  visit?: Visit,
): { features: Feature[]; boss: Feature } {
  if (!survey) throw new RangeError(`${floor.name} can't be drawn without a survey`);
  const natives = floor.natives.map((id) => lookUp(monsters, id));
  const [bossTwist, ...eliteTwists]: (Twist | undefined)[] = dice.draw(twists, survey.elites + 1);
  // Always as many rolls, so that the party makes no difference to the rest of the floor.
  const turns = dice.draw(
    times(PARTY_LIMIT, (place) => place),
    PARTY_LIMIT,
  );
  const pupils = turns.flatMap((place) => visit?.pupils.toSorted()[place] ?? []);
  const group = [dice.pick(floor.bosses).id, ...drawGroup(natives, survey.escortHealth, dice)];
  return {
    boss: { tile: TILE.boss, lair: { group, twist: visit?.isBossTwisted ? bossTwist : undefined } },
    features: [
      ...times(survey.fights, (index) => ({
        tile: TILE.monster,
        lair: { group: drawGroup(natives, survey.groupHealth, dice), pupil: pupils[index % pupils.length] },
      })),
      ...times(survey.elites, (index) => ({
        tile: TILE.elite,
        lair: { group: drawGroup(natives, survey.eliteHealth, dice), twist: eliteTwists[index] },
      })),
      ...scenes.slice(0, survey.events).map(({ id }) => ({ tile: TILE.event, scene: id })),
      { tile: TILE.camp },
      { tile: TILE.shop },
    ],
  };
}

/** The largest leads. */
function drawGroup(natives: readonly MonsterKind[], health: number, dice: Dice): Group {
  const group: MonsterKind[] = [];
  for (
    let left = health;
    left > LEEWAY && group.length < PARTY_LIMIT;
    left = health - sum(group, (kind) => kind.health)
  ) {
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
