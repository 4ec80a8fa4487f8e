import { both, type Teams } from '../../arena/species';
import type { TournamentState } from '../../arena/tournament';
import type { Lineups } from './odds';
import { speciesIn } from './tables';

/** Up to this many fighters, the full effort, which is exact. Beyond, the whole match shares a few times that. */
const EXACT_FIGHTERS = 16;
const EFFORT_FOR_ALL = 4;

/** What to ask for the odds at one point of a tournament: from the lineups alone, and never from the dice. */
export function oddsQuestionAt(
  teams: Teams,
  state: TournamentState,
): { cast: Lineups; lineups: Lineups; seed: string; effort: number } {
  const lineups = both((team) =>
    [...state.lineups[team]].map(({ creature: { species, condition } }) => ({ species, condition })),
  );
  const isSmall = lineups.a.length + lineups.b.length <= EXACT_FIGHTERS;
  const effort = isSmall ? 1 : EFFORT_FOR_ALL / (teams.a.length + teams.b.length);
  const cast = both((team) => speciesIn(teams[team]).map((species) => ({ species })));
  return { cast, lineups, seed: 'odds', effort };
}
