import type { DungeonEvent } from '../../dungeon/events';
import type { DungeonState } from '../../dungeon/state';
import { FLOORS } from '../../rulesets/descent/content/floors';
import { counted, listed } from '../words';
import { relicNames } from './explain';

export function whereabouts(state: DungeonState): string {
  const number = state.depth + 1;
  if (!state.campaign) return `Level ${number} of ${state.levels.length}`;
  return `Floor ${number} of ${FLOORS.length}, ${FLOORS[state.depth]?.name ?? 'unnamed'}`;
}

/** The story of a finished game, from its last state and the events that ended it. */
export function describeEnding(
  state: DungeonState,
  events: readonly DungeonEvent[],
  score: number,
): string[] {
  const killer = events.find((event) => event.type === 'lost')?.killer ?? 'a trap';
  const triumph = state.campaign
    ? 'The last boss is beaten, and all five floors are behind you.'
    : 'No monster and no treasure is left on either level.';
  const names = (members: readonly { name: string }[]): string => listed(members.map(({ name }) => name));
  const relics = relicNames(state);
  return [
    state.phase === 'won' ? triumph : `The last of the party fell to ${killer}. ${whereabouts(state)}.`,
    `Score ${score}: ${counted(state.fightsWon, 'fight')} won, ${state.party.treasure} treasure.`,
    state.party.size > 0 && `Survivors: ${names(state.party.members)}.`,
    state.fallen.length > 0 && `Fallen: ${names(state.fallen)}.`,
    relics.length > 0 && `Relics: ${relics.join(', ')}.`,
    `Seed: ${state.seed}`,
  ].filter((line) => line !== false);
}
