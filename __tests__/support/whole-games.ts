import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { readRecording } from '../../source/storage/recording';
import { savedAfter } from './recordings';

/** For each game that is kept whole, the phase that a state of it is in. */
export const PHASE_OF = {
  expedition: ({ phase }) => phase,
  'expedition-2': ({ phase }) => phase,
  'expedition-3': ({ phase }) => phase,
  draft: ({ phase, turn }) => `${phase} ${turn}`,
  league: ({ results, fixtures }) =>
    results.length === 0 ? 'start' : results.length < fixtures.length - 1 ? 'midway' : 'last match',
};

/** A finished game as format version 2 stored it. `saves` has, for each phase, a number of moves that ends in it. */
export async function wholeGame(id: string) {
  const stored = brotliDecompressSync(readFileSync(`__tests__/fixtures/v2-${id}-whole.jsonl.br`)).toString();
  const length = stored.trimEnd().split('\n').length - 1;
  const { momentAt } = await readRecording(savedAfter(stored, length - 1).file);
  const moments = Array.from({ length }, (_, index) => momentAt(index));
  const phases = moments.slice(0, -1).map(({ frame }) => PHASE_OF[id](frame.state));
  const saves = Object.fromEntries(
    [...new Set(phases)].map((phase) => {
      const moves = [...phases.keys()].filter((index) => phases[index] === phase);
      // The middle one, so that the save has a past and the game a future.
      return [phase, moves[moves.length >> 1]];
    }),
  );
  return { stored, moments, saves };
}
