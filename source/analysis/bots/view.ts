import { knownTiles } from '../../dungeon/level';
import type { DungeonState } from '../../dungeon/state';

/** All that a bot is given: the state without its seed, its dice, its unseen tiles or its undo. */
export function playerView(state: DungeonState): DungeonState {
  return {
    ...state,
    seed: '',
    dice: [0, 0, 0, 0],
    rewind: null,
    levels: state.levels.map((level) => ({ tiles: knownTiles(level) })),
  };
}
