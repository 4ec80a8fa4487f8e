import type { Player } from '../../arena/draft/series';
import { draft as game } from '../../games/draft/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import type { ModeOptions } from '../output';
import { resumeOf } from '../resume';
import { playRun } from '../show';

export interface DraftOptions extends ModeOptions {
  readonly playerA?: Player;
  readonly playerB?: Player;
  readonly seed?: string;
  readonly resume?: string | true;
  readonly save: boolean;
}

export async function draftCommand(options: DraftOptions): Promise<void> {
  const { playerA: a, playerB: b, seed = freshSeed(), resume, save } = options;
  const run: Run =
    resume === undefined
      ? Run.start(game, { seed, players: { a, b } }, save)
      : await resumeOf(game.family, options);
  await playRun(run, options);
}
