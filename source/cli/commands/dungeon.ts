import { InputError } from '../../core/input-error';
import type { Size } from '../../dungeon/level';
import { dungeonNamed } from '../../games/index';
import { Run } from '../../storage/run';
import { dailySeed, freshSeed } from '../../storage/seeds';
import { difficultyFor, editionFor } from '../difficulty';
import type { ModeOptions } from '../output';
import { resumeOf } from '../resume';
import { playRun } from '../show';

export interface DungeonOptions extends ModeOptions {
  readonly rules?: string;
  readonly seed?: string;
  readonly size?: Size;
  readonly difficulty?: string;
  readonly edition?: string;
  readonly daily?: boolean;
  readonly resume?: string | true;
  readonly from?: number;
  readonly save: boolean;
}

export async function dungeonCommand(options: DungeonOptions): Promise<void> {
  if (options.from !== undefined && options.resume === undefined)
    throw new InputError('--from needs --resume, with the run to play on from');
  const run = options.resume === undefined ? begin(options) : await resumeOf('dungeon', options);
  await playRun(run, options);
}

function begin({ rules, seed, size, difficulty, edition, daily, save }: DungeonOptions): Run {
  const game = dungeonNamed(rules);
  if (size && !game.defaultSize)
    throw new InputError(`--size does not apply to ${game.id}, whose floors have a size of their own`);
  return Run.start(
    game,
    {
      seed: seed ?? (daily ? dailySeed() : freshSeed()),
      size,
      difficulty: difficultyFor(game, difficulty),
      edition: editionFor(game, edition),
    },
    save,
  );
}
