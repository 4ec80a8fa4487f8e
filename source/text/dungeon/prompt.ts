import { type Action, formatAction } from '../../dungeon/actions';
import type { Frame } from '../../dungeon/frame';
import { countTiles, findTiles, knownTiles, type Point, TILE } from '../../dungeon/level';
import { actorOf, currentLevel, type DungeonState, monstersOf } from '../../dungeon/state';
import { capitalised, counted } from '../words';
import { describeChoice } from './choices';
import { statusTags } from './effects';
import { whereabouts } from './ending';
import { describeDanger, describeIntent } from './intents';
import { legendTiles, tileName } from './tiles';

export const COMMAND_HELP = [
  'up, down, left, right: one step.',
  'explore: walk to the nearest thing left to do.',
  'target N: attack the Nth monster, or heal the Nth member.',
  'flee: try to run. auto: let the fight play itself.',
  'A number alone makes that numbered choice.',
  'status: the party. look: directions and distances. map: the grid. explain: the rules and numbers.',
  'help: this list. quit: leave.',
];

/** The actions that are put to the player as a numbered list, with targets in their natural order. */
export function numberedChoices(state: DungeonState, actions: readonly Action[]): Action[] {
  if (state.phase === 'explore') return actions.filter((action) => action.verb === 'go');
  const verbs = state.phase === 'shop' ? ['take', 'leave'] : actions.map((action) => action.verb);
  return actions.toSorted(
    (one, other) =>
      verbs.indexOf(one.verb) - verbs.indexOf(other.verb) || (one.target ?? 0) - (other.target ?? 0),
  );
}

/** The question that plain mode asks. */
export function describePrompt(frame: Frame, actions: readonly Action[]): string[] {
  const { state } = frame;
  const choices = numberedChoices(state, actions).map(
    (action, index) => `${index + 1}. ${describeChoice(state, action)} (${formatAction(action)})`,
  );
  return [...describeSituation(frame), ...choices];
}

function describeSituation(frame: Frame): string[] {
  const { state } = frame;
  const { party, position } = state;
  switch (state.phase) {
    case 'explore':
      return [
        `${whereabouts(state)}, column ${position.x + 1}, row ${position.y + 1}. Treasure ${party.treasure}.`,
        ...(state.campaign
          ? []
          : [
              `Left in all: ${counted(countTiles(state.levels, TILE.monster), 'fight')} and ${countTiles(state.levels, TILE.treasure)} treasure.`,
            ]),
        'Type explore, up, down, left, right, look or help.',
      ];
    case 'combat':
      return describeFight(frame);
    case 'muster':
      return [
        `Choose five. The party, in the order it acts: ${party.members.map(({ name }) => name).join(', ') || 'nobody'}.`,
      ];
    default:
      return [`${capitalised(state.phase)}. You have ${party.treasure} treasure.`];
  }
}

function describeFight(frame: Frame): string[] {
  const { state } = frame;
  const sentence = (parts: readonly string[]): string => `${parts.filter(Boolean).join(', ')}.`;
  const members = state.party.members.map((member) => {
    const danger = describeDanger(frame, member.name);
    return sentence([
      `${member.name} ${member.health} of ${member.maxHealth}`,
      statusTags(member),
      danger && `coming: ${danger}`,
    ]);
  });
  return [
    ...monstersOf(state).map((monster) =>
      sentence([
        `${monster.name}: health ${monster.health} of ${monster.maxHealth}`,
        statusTags(monster),
        describeIntent(frame, monster) || `power ${monster.power}`,
      ]),
    ),
    members.join(' '),
    `It is ${actorOf(state)?.name}'s turn.`,
  ];
}

/** The map without a picture: everything in sight, the nearest first. */
export function describeSurroundings(state: DungeonState): string[] {
  const known = knownTiles(currentLevel(state));
  const sights = legendTiles(true)
    .flatMap((tile) =>
      findTiles(known, tile).map(({ x, y }) => ({ tile, x: x - state.position.x, y: y - state.position.y })),
    )
    .sort((one, other) => Math.abs(one.x) + Math.abs(one.y) - Math.abs(other.x) - Math.abs(other.y));
  const lines = sights.map((sight) => `${capitalised(tileName(sight.tile))}: ${bearing(sight)}.`);
  return lines.length > 0 ? lines : ['Nothing is in sight.'];
}

function bearing({ x, y }: Point): string {
  const parts = [
    x !== 0 && `${Math.abs(x)} ${x < 0 ? 'left' : 'right'}`,
    y !== 0 && `${Math.abs(y)} ${y < 0 ? 'up' : 'down'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'here';
}
