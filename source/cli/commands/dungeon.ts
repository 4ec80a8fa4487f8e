import { InputError } from '../../core/input-error';
import type { Size } from '../../dungeon/level';
import { ruleSetNamed } from '../../rulesets/index';
import { type DungeonGame, startDungeon } from '../../storage/dungeon-game';
import { dailySeed, freshSeed } from '../../storage/seeds';
import { driveDungeon } from '../dungeon-driver';
import { jsonPresenter } from '../json-presenter';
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
  const game = options.resume === undefined ? begin(options) : await resume(options);
  const mode = modeOf(options);
  if (mode === 'screen') await openScreen({ save: options.save, dungeon: game });
  else if (mode === 'json') await driveDungeon(game, jsonPresenter);
  else await driveDungeon(game, (await import('../plain-presenter')).plainPresenter(game.rules));
}

function begin({ rules: id = 'classic', seed, size, daily, save }: DungeonOptions): DungeonGame {
  const rules = ruleSetNamed(id);
  if (size && !rules.resizable)
    throw new InputError(`--size does not apply to ${id}, whose floors have a size of their own`);
  return startDungeon(rules, { seed: seed ?? (daily ? dailySeed() : freshSeed()), size }, save);
}

async function resume({ resume: given, rules, save }: DungeonOptions): Promise<DungeonGame> {
  const { resumeDungeon } = await import('../../storage/resume');
  if (typeof given === 'string') return resumeDungeon(given, save);
  const { games, problems } = (await import('../../storage/history')).readHistory();
  const newest = games.find(
    (game) => game.game === 'dungeon' && game.result === 'unfinished' && (rules ?? game.rules) === game.rules,
  );
  if (!newest)
    throw new InputError(['there is no unfinished run to resume', ...problems.slice(0, 1)].join('; '));
  return resumeDungeon(newest.file, save);
}
