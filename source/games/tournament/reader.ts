import * as z from 'zod/mini';
import type { RoundEvent } from '../../arena/events';
import { continued, type Tournament } from '../../arena/progress';
import { both } from '../../arena/species';
import { startTournament } from '../../arena/tournament';
import type { Reader } from '../game';
import { upgraded } from '../upgrades';
import { restoredEntries } from './entries';
import { momentOf, type TournamentFrame } from './game';
import { opening, round } from './shapes';
import { fromVersion1 } from './version-1';

const record = z.object({ opening: z.optional(opening), rounds: z.array(round) });

export const reader: Reader<TournamentFrame, RoundEvent> = {
  read(data, version, previous, { seed }) {
    const stored = record.parse(upgraded(data, version, { 1: fromVersion1 }));
    const earlier = stored.opening ? opened(stored.opening, seed) : previous?.moment.frame.state;
    if (!earlier) throw new RangeError('a round before the teams');
    return { moment: momentOf(continued(earlier, stored.rounds)) };
  },
};

function opened(stored: z.infer<typeof opening>, seed: string): Tournament {
  const teams = both((team) => restoredEntries(stored.teams[team], stored.species));
  return {
    seed,
    teams,
    names: stored.names,
    start: { ...startTournament(teams, seed), dice: stored.dice },
    rounds: [],
  };
}
