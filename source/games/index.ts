import { editionsOf } from '../content/campaigns';
import { at } from '../core/lists';
import { campaignGame, isMod, storedMod } from './campaign/game';
import { classic } from './classic/game';
import { draft } from './draft/game';
import { type DungeonGame, isDungeon } from './dungeon/game';
import type { Game } from './game';
import { league } from './league/game';
import { tournament } from './tournament/game';

function shipped(id: string): Game {
  const editions = editionsOf(id);
  return campaignGame(at(editions, 0), editions.slice(1));
}

const descent = shipped('descent');

/** Every kind of game, in the order of the menus. */
export const GAMES: readonly Game[] = [classic, descent, tournament, shipped('expedition'), draft, league];

export const MODS = { id: 'mods', name: 'Mods' };

export const DUNGEONS: readonly DungeonGame[] = GAMES.filter(isDungeon);

/** What the history can be narrowed to. All players' campaigns are one kind. */
export const GAME_FILTERS: readonly Pick<Game, 'id' | 'name'>[] = [...GAMES, MODS];

/** The game of a run file's header or of a row of the history; undefined if this version does not know it. */
export function gameOf({
  game,
  rules,
  name = '',
}: {
  readonly game: string;
  readonly rules?: string;
  readonly name?: string;
}): Game | undefined {
  if (game === descent.family && isMod(rules)) return storedMod(descent, rules, name);
  return GAMES.find(({ id, family }) => family === game && id === (rules ?? game));
}

export function dungeonNamed(id: string = classic.id): DungeonGame {
  const game = DUNGEONS.find((candidate) => candidate.id === id);
  if (!game) throw new RangeError(`There is no rule set "${id}"`);
  return game;
}

export function hasReview(game: Game): boolean {
  return isDungeon(game) || game.engine === 'draft';
}
