import { useGame } from '../store/store';

/** Whether to draw pictures: the player wants them, and the terminal has half-blocks and at least 16 colours. */
export function usePictures(): boolean {
  return useGame(({ settings, unicode, depth }) => settings.pictures && unicode && depth >= 4);
}
