import * as z from 'zod/mini';
import type { RoundEvent } from '../../arena/events';
import { both } from '../../arena/species';
import { continued, startTournament, type Tournament } from '../../arena/tournament';
import { plainDice } from '../../core/dice-sum';
import { DataError } from '../../core/problems';
import { parsed } from '../../core/schemas';
import { type Reader, upgraded } from '../game';
import { type TournamentFrame, tournamentMoment } from './game';
import { restoredEntries } from './packing';
import { opening, round } from './schemas';

const record = z.object({ opening: z.optional(opening), rounds: z.array(round) });

export const tournamentReader: Reader<TournamentFrame, RoundEvent> = {
  read(data, version, previous, { seed }) {
    const stored = parsed(record, upgraded(data, version, { 1: tournamentFromVersion1 }));
    const earlier = stored.opening ? opened(stored.opening, seed) : previous?.moment.frame.state;
    if (!earlier) throw DataError.at(['opening'], 'is missing');
    return { moment: tournamentMoment(withRounds(earlier, stored.rounds)) };
  },
};

function withRounds(earlier: Tournament, rounds: z.infer<typeof round>[]): Tournament {
  try {
    return continued(earlier, rounds);
  } catch {
    throw DataError.at(['rounds'], 'has one after the end of the tournament');
  }
}

function opened(stored: z.infer<typeof opening>, seed: string): Tournament {
  const teams = both((team) => restoredEntries(stored.teams[team], stored.species));
  const start = { ...startTournament(teams, seed), dice: stored.dice };
  return { seed, teams, names: stored.names, start, rounds: [] };
}

const oldDice = z.pipe(
  z.object({ count: z.number(), sides: z.number() }),
  z.transform(({ count, sides }) => plainDice(count, sides)),
);
const oldOpening = z.looseObject({ species: z.array(z.looseObject({ attack: oldDice, defense: oldDice })) });

/** A version 1 record was either the opening or one round, and an attack or a defense was dice of one size. */
export function tournamentFromVersion1(record: unknown): unknown {
  return 'teams' in (record as object)
    ? { opening: parsed(oldOpening, record), rounds: [] }
    : { rounds: [record] };
}
