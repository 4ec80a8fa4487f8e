import { InputError } from '../core/input-error';
import type { Game } from '../games/game';
import { parseWhole } from '../import/values';

/** What `--difficulty` says, if this game has such a step. */
export function difficultyFor({ id, ladder }: Game, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!ladder) throw new InputError(`--difficulty does not apply to ${id}; try --rules expedition`);
  return parseWhole(given, 0, ladder.length, '--difficulty');
}
