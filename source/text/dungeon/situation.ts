import type { Action } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import { findTiles, knownTiles, type Point } from '../../dungeon/level';
import {
  actorOf,
  currentLevel,
  type DungeonState,
  type FoeOf,
  type MemberOf,
  monstersOf,
} from '../../dungeon/state';
import { capitalised, type Message, say } from '../words';

// The parts of plain mode's questions that every rule set has.

export function describeStanding(
  { position, party }: DungeonState,
  whereabouts: string,
  ...news: string[]
): string[] {
  return [
    `${whereabouts}, column ${position.x + 1}, row ${position.y + 1}. Treasure ${party.treasure}.`,
    ...news,
    'Type explore, up, down, left, right, look or help.',
  ];
}

export function describeFight<State extends DungeonState>(
  state: State,
  aboutMonster: (monster: FoeOf<State>) => string[],
  aboutMember: (member: MemberOf<State>) => string[] = () => [],
): string[] {
  const sentence = (...parts: string[]): string => `${parts.filter(Boolean).join(', ')}.`;
  return [
    ...monstersOf(state).map((monster) =>
      sentence(`${monster.name}: health ${monster.health} of ${monster.maxHealth}`, ...aboutMonster(monster)),
    ),
    state.party.members
      .map((member) =>
        sentence(`${member.name} ${member.health} of ${member.maxHealth}`, ...aboutMember(member)),
      )
      .join(' '),
    `It is ${actorOf(state)?.name}'s turn.`,
  ];
}

/** Undefined for a member's own move. */
export function describeFightChoice(state: DungeonState, { verb }: Action): string | undefined {
  if (verb === 'flee') return `Flee: ${fleeChance(state)}% chance.`;
  return verb === 'auto' ? 'Fight on by itself.' : undefined;
}

export function describeLossesAndTreasure({ fallen, party }: DungeonState): Message[] {
  return [
    ...fallen.map((member) => say(`${member.name} the ${member.title} has fallen.`, 'bad')),
    say(`Treasure: ${party.treasure}.`, 'gold'),
  ];
}

/** The map without a picture: everything in sight, the nearest first. */
export function describeSurroundings(state: DungeonState, names: Readonly<Record<string, string>>): string[] {
  const known = knownTiles(currentLevel(state));
  const sights = Object.entries(names)
    .flatMap(([tile, name]) =>
      findTiles(known, tile).map(({ x, y }) => ({ name, x: x - state.position.x, y: y - state.position.y })),
    )
    .sort((one, other) => Math.abs(one.x) + Math.abs(one.y) - Math.abs(other.x) - Math.abs(other.y));
  const lines = sights.map((sight) => `${capitalised(sight.name)}: ${bearing(sight)}.`);
  return lines.length > 0 ? lines : ['Nothing is in sight.'];
}

function bearing({ x, y }: Point): string {
  const parts = [
    x !== 0 && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`,
    y !== 0 && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}
