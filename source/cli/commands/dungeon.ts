import { InputError } from '../../core/input-error';
import type { Size } from '../../dungeon/level';
import { Run } from '../../storage/run';
import { dailySeed, freshSeed } from '../../storage/seeds';
import { calledBy, difficultyFor, dungeonFor, editionFor } from '../difficulty';
import type { ModeOptions } from '../output';
import { resumeOf } from '../resume';
import { playRun } from '../show';

export interface DungeonOptions extends ModeOptions {
  readonly rules?: string;
  readonly campaign?: string;
  readonly fight?: string;
  readonly floor?: string;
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
  if (options.floor !== undefined && options.fight === undefined)
    throw new InputError('--floor needs --fight, with the monsters to meet there');
  const run = options.resume === undefined ? await begin(options) : await resumeOf('dungeon', options);
  await playRun(run, options);
}

async function begin(options: DungeonOptions): Promise<Run> {
  const { seed, size, difficulty, edition, daily, fight, floor, save } = options;
  const game = await dungeonFor(options);
  if (size && !game.defaultSize)
    throw new InputError(`--size does not apply to ${calledBy(game)}, whose floors have a size of their own`);
  const setup = {
    seed: seed ?? (daily ? dailySeed() : freshSeed()),
    size,
    difficulty: difficultyFor(game, difficulty),
    edition: editionFor(game, edition),
  };
  if (fight === undefined) return Run.start(game, setup, save);
  return (await import('../../flows/mods')).runAtFight(game, setup, save, fight, floor);
}
