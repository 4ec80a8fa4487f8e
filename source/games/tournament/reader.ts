import { plainDice } from '../../core/dice-sum';
import { type Reader, upgraded } from '../game';
import { type TournamentFrame, tournamentMoment } from './game';
import { restoredEntries } from './packing';
import { opening, round } from './schemas';
import { continued, startTournament, type Tournament } from '../../arena/tournament';
import * as z from 'zod/mini';
import type { RoundEvent } from '../../arena/events';
import { both } from '../../arena/species';

const record = z.object({ opening: z.optional(opening), rounds: z.array(round) });

export const tournamentReader: Reader<TournamentFrame, RoundEvent> = {
  read(data, version, previous, { seed }) {
    const stored = record.parse(upgraded(data, version, { 1: tournamentFromVersion1 }));
    const earlier = stored.opening ? opened(stored.opening, seed) : previous?.moment.frame.state;
    if (!earlier) throw new RangeError('a round before the teams');
    return { moment: tournamentMoment(continued(earlier, stored.rounds)) };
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

const oldDice = z.pipe(
  z.object({ count: z.number(), sides: z.number() }),
  z.transform(({ count, sides }) => plainDice(count, sides)),
);
const oldOpening = z.looseObject({ species: z.array(z.looseObject({ attack: oldDice, defense: oldDice })) });

/** A version 1 record was either the opening or one round, and an attack or a defense was dice of one size. */
export function tournamentFromVersion1(record: unknown): unknown {
  return 'teams' in (record as object)
    ? { opening: oldOpening.parse(record), rounds: [] }
    : { rounds: [record] };
}
