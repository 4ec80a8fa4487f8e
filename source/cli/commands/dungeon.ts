import { InputError } from '../../core/input-error';
import type { Size } from '../../dungeon/level';
import { isDungeon } from '../../games/dungeon/game';
import { dungeonNamed } from '../../games/index';
import { Run } from '../../storage/run';
import { dailySeed, freshSeed } from '../../storage/seeds';
import { drive } from '../driver';
import { modeOf, type ModeOptions } from '../output';
import { openScreen } from '../screen';

export interface DungeonOptions extends ModeOptions {
  readonly rules?: string;
  readonly seed?: string;
  readonly size?: Size;
  readonly daily?: boolean;
  readonly resume?: string | true;
  readonly save: boolean;
}

export async function dungeon(options: DungeonOptions): Promise<void> {
  const run = options.resume === undefined ? begin(options) : await resume(options);
  const mode = modeOf(options);
  await (mode === 'screen' ? openScreen({ save: options.save, run }) : drive(run, mode));
}

function begin({ rules, seed, size, daily, save }: DungeonOptions): Run {
  const game = dungeonNamed(rules);
  if (size && !game.defaultSize)
    throw new InputError(`--size does not apply to ${game.id}, whose floors have a size of their own`);
  return Run.start(game, { seed: seed ?? (daily ? dailySeed() : freshSeed()), size }, save);
}

async function resume({ resume: given, rules, save }: DungeonOptions): Promise<Run> {
  const file = typeof given === 'string' ? given : await newestUnfinished(rules);
  const run = await (await import('../../storage/resume')).resumeRun(file, save);
  if (isDungeon(run.game)) return run;
  run.close();
  throw new InputError(`${file}: this is a ${run.game.id}; watch it with "crawlbrawl replay"`);
}

async function newestUnfinished(rules: string | undefined): Promise<string> {
  const { games, problems } = (await import('../../storage/history')).readHistory();
  const newest = games.find(
    (game) => game.game === 'dungeon' && game.result === 'unfinished' && (rules ?? game.rules) === game.rules,
  );
  if (!newest)
    throw new InputError(['there is no unfinished run to resume', ...problems.slice(0, 1)].join('; '));
  return newest.file;
}
