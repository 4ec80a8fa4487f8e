import type { Species } from '../arena/species';
import type { Run } from '../storage/run';
import { drive, jsonVoice } from './driver';
import { modeOf, type ModeOptions } from './output';
import { openScreen } from './screen';

/** Plays the game that a command opened, in the mode that it asks for. */
export async function play(
  run: Run,
  options: ModeOptions & { readonly save: boolean },
  species?: readonly Species[],
): Promise<void> {
  const mode = modeOf(options);
  if (mode === 'json') return drive(run, jsonVoice(run));
  if (mode === 'screen') return openScreen({ save: options.save, run, ...(species && { species }) });
  const [{ plainly }, { playOut, teach }] = [await import('./plain/session'), await import('./plain/voice')];
  await plainly(options, () => {
    if (!options.results) teach(run);
    return playOut(run, options.results);
  });
}
