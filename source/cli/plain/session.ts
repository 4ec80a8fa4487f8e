import type { ModeOptions } from '../output';
import { isLeaving } from './leave';

/** How plain mode was started. It holds for as long as standard input does. */
export const session = {
  save: true,
  /**
   * A pipe that never asked for `--plain`. Each turn is told in full, in the words that scripts know;
   * a blank line is no move; and the program ends with the game.
   */
  isScript: false,
};

/** Does what a command asked for. The menu opens if that was nothing, or if the player leaves for it. */
export async function plainly(
  { plain, save }: ModeOptions & { readonly save: boolean },
  work?: () => Promise<void>,
): Promise<void> {
  Object.assign(session, { save, isScript: !plain && !process.stdin.isTTY });
  try {
    if (work) return await work();
  } catch (error) {
    if (isLeaving(error, 'quit')) return;
    if (!isLeaving(error, 'back', 'menu')) throw error;
  }
  await (await import('./title')).title();
}
