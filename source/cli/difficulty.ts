import { InputError } from '../core/input-error';
import type { Game } from '../games/game';
import { parseWhole } from '../import/values';
import { listed, quoted } from '../text/words';

/** What `--difficulty` says, if this game has such a step. */
export function difficultyFor({ id, ladder }: Game, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!ladder) throw new InputError(`--difficulty does not apply to ${id}; try --rules expedition`);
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
