import type { Player } from '../../arena/draft/series';
import { draft as game } from '../../games/draft/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { parsePlayer } from '../../text/draft/players';
import { drive } from '../driver';
import { askOrQuit } from '../input';
import { modeOf, type ModeOptions } from '../output';
import { resumeOf } from '../resume';
import { openScreen } from '../screen';

export interface DraftOptions extends ModeOptions {
  readonly playerA?: Player;
  readonly playerB?: Player;
  readonly seed?: string;
  readonly resume?: string | true;
  readonly save: boolean;
}

export async function draft(options: DraftOptions): Promise<void> {
  const { playerA: a, playerB: b, seed = freshSeed(), resume, save } = options;
  const run: Run =
    resume === undefined
      ? Run.start(game, { seed, players: { a, b } }, save)
      : await resumeOf(game.family, options);
  const mode = modeOf(options);
  await (mode === 'screen' ? openScreen({ save, run }) : drive(run, mode));
}

/** For the plain title menu. */
export async function draftWithTypedRival(options: DraftOptions): Promise<void> {
  const question = 'Who is your rival: easy, normal, hard, or human for a friend at this keyboard?';
  const playerB = await askOrQuit([question], parsePlayer);
  if (playerB) await draft({ ...options, playerB });
}
