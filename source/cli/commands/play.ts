import { InputError } from '../../core/input-error';
import { dungeonOfCode, modOfCode, setupOfCode } from '../../flows/challenge';
import { readCode } from '../../storage/challenge-code';
import { campaignsFolder } from '../../storage/folder';
import { Run } from '../../storage/run';
import { quoted } from '../../text/words';
import type { ModeOptions } from '../output';
import { playRun } from '../show';

export interface PlayOptions extends ModeOptions {
  readonly campaign?: string;
  readonly save: boolean;
}

export async function playCommand(words: readonly string[], options: PlayOptions): Promise<void> {
  const unknown = words.find((word) => /^--[a-z]/.test(word));
  if (unknown) throw new InputError(`unknown option ${quoted(unknown)}; the code says all about the run`);
  const coded = readCode(words.join(' '));
  const game =
    options.campaign === undefined ? await dungeonOfCode(coded) : modOfCode(coded, options.campaign);
  if (!game)
    throw new InputError(
      `this code is for a campaign file that isn't here; get it from the sender, and add --campaign FILE or put it in ${campaignsFolder()}`,
    );
  await playRun(Run.start(game, setupOfCode(game, coded), options.save), options);
}
