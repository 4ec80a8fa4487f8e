import type { Moment } from '../../core/moment';
import type { DungeonEvent } from '../../dungeon/events';
import type { DungeonFrame } from '../../dungeon/frame';
import { counted, listed } from '../words';
import type { DungeonWords } from './words';

/** The story of a finished game, from its last moment. */
export function describeEnding(
  words: DungeonWords,
  { frame: { state }, events }: Moment<DungeonFrame>,
  score: number,
  alsoScored: readonly string[] = [],
): string[] {
  const killer =
    (events as readonly DungeonEvent[]).find((event) => event.type === 'lost')?.killer ?? 'a trap';
  const names = (members: readonly { name: string }[]): string => listed(members.map(({ name }) => name));
  return [
    state.phase === 'won'
      ? words.triumph(state)
      : `The last of the party fell to ${killer}. ${words.whereabouts(state)}.`,
    `Score ${score}: ${[`${counted(state.fightsWon, 'fight')} won`, `${state.party.treasure} treasure`, ...alsoScored].join(', ')}.`,
    state.party.size > 0 && `Survivors: ${names(state.party.members)}.`,
    state.fallen.length > 0 && `Fallen: ${names(state.fallen)}.`,
    ...words.keepsakes(state),
    `Seed: ${state.seed}`,
  ].filter((line) => line !== false);
}
