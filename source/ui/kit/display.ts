import type { GameState } from '../store/state';
import { useGame } from '../store/store';
import type { Depth } from '../terminal/colours';

// A selector that is made anew on each render costs React an effect on each render.
const hasPictures = ({ settings, unicode, depth }: GameState): boolean =>
  settings.pictures && unicode && depth >= 4;
const depthOf = ({ depth }: GameState): Depth => depth;

/** Whether to draw pictures: the player wants them, and the terminal has half-blocks and at least 16 colours. */
export function usePictures(): boolean {
  return useGame(hasPictures);
}

export function useDepth(): Depth {
  return useGame(depthOf);
}
