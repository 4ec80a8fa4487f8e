import * as z from 'zod/mini';
import { type LeagueWithOdds, withResults } from '../../analysis/odds/forecast';
import type { Odds } from '../../analysis/odds/odds';
import { seasonLength } from '../../arena/league';
import { matchCount, PLAYOFF_SIZES } from '../../arena/playoff';
import { TEAMS } from '../../arena/species';
import type { MatchResult } from '../../arena/tournament';
import { LIMITS } from '../../core/limits';
import { DataError } from '../../core/problems';
import { count, exactly, parsed, shortText, wholeFrom } from '../../core/schemas';
import type { Reader } from '../game';
import { restoredEntries } from '../tournament/packing';
import { chance, entries, forBoth, speciesList, verdict } from '../tournament/schemas';
import { league, type LeagueFrame, leagueMoment } from './game';

const chances = { a: chance, b: chance, draw: chance };
const odds = exactly<Odds>()(
  z.union([
    z.object({ ...chances, exact: z.literal(true) }),
    z.object({ ...chances, exact: z.literal(false), games: wholeFrom(1), margin: chance }),
  ]),
);
const opening = z.object({
  species: speciesList,
  squads: z
    .array(z.object({ name: shortText, entries }))
    .check(z.minLength(TEAMS.length), z.maxLength(LIMITS.leagueTeams)),
  odds: z.array(odds),
  playoff: z.optional(z.literal(PLAYOFF_SIZES)),
});
const result = exactly<MatchResult>()(z.object({ winner: verdict, left: forBoth(count) }));
const record = z.object({ opening: z.optional(opening), results: z.array(result) });

export const leagueReader: Reader<LeagueFrame, MatchResult> = {
  read(data, _version, previous, { seed }) {
    const stored = parsed(record, data);
    const earlier = stored.opening ? opened(stored.opening, seed) : previous?.moment.frame.state;
    if (!earlier) throw new DataError([{ path: ['opening'], cause: 'is missing' }]);
    const results = [...earlier.results, ...stored.results];
    if (results.length > matchCount(earlier)) throw misfit(matchCount(earlier));
    return { moment: leagueMoment(withResults(earlier, results)) };
  },
};

function misfit(matches: number): DataError {
  return new DataError([{ path: [], cause: `the odds or the results do not fit ${matches} matches` }]);
}

function opened(stored: z.infer<typeof opening>, seed: string): LeagueWithOdds {
  const squads = stored.squads.map((squad) => ({
    ...squad,
    entries: restoredEntries(squad.entries, stored.species),
  }));
  const { odds, playoff } = stored;
  if (odds.length !== seasonLength({ squads })) throw misfit(seasonLength({ squads }));
  if (playoff && playoff > squads.length)
    throw new DataError([{ path: ['opening', 'playoff'], cause: 'is for more teams than there are' }]);
  return league.start({ seed, squads, odds, playoff }).frame.state;
}
