import { InputError } from '../core/input-error';
import { isMod } from '../games/campaign/game';
import type { DungeonGame } from '../games/dungeon/game';
import type { Game } from '../games/game';
import { dungeonNamed } from '../games/index';
import { warn } from '../host/index';
import { parseWhole } from '../import/values';
import { listed, quoted } from '../text/words';

/** What `--rules` or `--campaign` says. */
export async function dungeonFor({
  rules,
  campaign,
}: {
  readonly rules?: string;
  readonly campaign?: string;
}): Promise<DungeonGame> {
  return campaign === undefined
    ? dungeonNamed(rules)
    : (await import('../flows/mods')).loadMod(campaign, warn);
}

/** A mod's id would tell its player nothing. */
export function calledBy({ id }: Game): string {
  return isMod(id) ? 'this campaign' : id;
}

/** What `--difficulty` says, if this game has such a step. */
export function difficultyFor(game: Game, given: string | undefined): number | undefined {
  const { ladder } = game;
  if (given === undefined) return undefined;
  if (!ladder)
    throw new InputError(`--difficulty does not apply to ${calledBy(game)}; try --rules expedition`);
  return parseWhole(given, 0, ladder.length, '--difficulty');
}

/** What `--edition` says, if this game has such an edition. */
export function editionFor({ id, editions }: Game, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!editions) throw new InputError(`--edition does not apply to ${id}; try --rules expedition`);
  const names = editions.map(String).sort();
  if (names.includes(given)) return Number(given);
  throw new InputError(`${id} has no edition ${quoted(given)}; try ${listed(names, 'or')}`);
}
